/** Copies the text of a field, and says whether that worked. The text is left selected, for copying by hand. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  // Plain HTTP has no clipboard object, and only the older command can copy there.
  if (!navigator.clipboard) return document.execCommand("copy");
  return navigator.clipboard.writeText(field.value).then(
    () => true,
    () => false,
  );
}
