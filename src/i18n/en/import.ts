import { counted } from "./grammar.js";

type ImportCounts = Readonly<
  Record<
    | "added"
    | "addedGuests"
    | "madeGuests"
    | "madeOwn"
    | "pointers"
    | "restored"
    | "corrected"
    | "repeated"
    | "known"
    | "removed"
    | "records"
    | "unread"
    | "badLinks"
    | "failed"
    | "others",
    number
  >
>;

function whose({ added, addedGuests }: ImportCounts): string {
  if (addedGuests === 0) return "";
  return addedGuests === added ? " as someone else's" : ` (${addedGuests} as someone else's)`;
}

export const importWords = {
  report: (name: string, report: ImportCounts) =>
    `${name}: ${[
      `${counted(report.added, "game")} added${whose(report)}`,
      report.madeGuests && `${report.madeGuests} now marked as someone else's`,
      report.madeOwn && `${report.madeOwn} now marked as yours`,
      report.pointers && `the mouse's path added to ${counted(report.pointers, "game")}`,
      report.restored && `${counted(report.restored, "lost replay")} restored`,
      report.corrected && `${report.corrected} corrected`,
      report.repeated && `${counted(report.repeated, "second copy", "second copies")} skipped`,
      report.known && `${report.known} already in the history`,
      report.removed && `${report.removed} skipped because you removed them before`,
      report.records && `${counted(report.records, "training record")} added`,
      report.unread && `${counted(report.unread, "line")} not read`,
      report.badLinks && `${counted(report.badLinks, "link")} not read`,
      report.failed && `${counted(report.failed, "file")} not read`,
      report.others && `${counted(report.others, "file")} with no game skipped`,
    ]
      .filter(Boolean)
      .join(", ")}.`,
  importing: (games: number) => `Importing: ${counted(games, "game")}`,
  stopped: "Stopped. What was done is kept; import the same files again to go on.",
  seeStats: "To see what to work on: saper stats",
  exporting: (games: number) => `Exporting: ${counted(games, "game")}`,
  exported: (file: string, games: number) => `${counted(games, "game")} written to ${file}.`,
  removed: (games: number) => `${counted(games, "game")} removed.`,
  restored: (games: number) => `${counted(games, "game")} restored.`,
  toRestore: (command: string) => `To take that back: ${command}`,
};
