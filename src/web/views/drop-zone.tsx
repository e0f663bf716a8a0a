import { useState } from "preact/hooks";
import type { PageApp } from "../app.js";
import { useListener } from "./hooks.js";

/** Takes what is dropped or pasted anywhere on the page. */
export function DropZone({ app }: { app: PageApp }) {
  const [isOver, setOver] = useState(false);
  const isField = (target: unknown) =>
    target instanceof Element && target.matches("textarea, input:not([type=radio], [type=range])");
  const take = (event: Event, data: DataTransfer | null) => {
    const files = [...(data?.files ?? [])];
    const text = isField(event.target) ? "" : (data?.getData("text/plain") ?? "");
    setOver(false);
    if (files.length === 0 && !text.trim()) return;
    event.preventDefault();
    // A spreadsheet copies its cells both as text and as a picture of them.
    const isText = files.length === 0 || text.includes("\t");
    // A folder is among the files too, as one that cannot be read. Its entry can be had only during the event.
    const entries = Array.from(data?.items ?? [], (item) => item.webkitGetAsEntry());
    const folders = entries.flatMap((entry) => (entry?.isDirectory ? entry : []));
    const loose = files.filter((file) => !folders.some(({ name }) => name === file.name));
    void app.attempt(async () => {
      const { openFiles, openText } = await import("../incoming.js");
      await (isText ? openText(app, text) : openFiles(app, loose, folders));
    });
  };
  useListener("dragover", (event) => {
    const hasFiles = event.dataTransfer?.types.includes("Files") === true;
    if (hasFiles || !isField(event.target)) event.preventDefault();
    setOver(hasFiles);
  });
  useListener("dragleave", ({ relatedTarget }) => {
    // It has no new target only when it leaves the window.
    if (!relatedTarget) setOver(false);
  });
  useListener("drop", (event) => take(event, event.dataTransfer));
  useListener("paste", (event) => take(event, event.clipboardData));
  return isOver ? <div class="drop-zone">{app.say.web.chooser.drop}</div> : null;
}
