export async function openMenu(_flags: object): Promise<void> {}
