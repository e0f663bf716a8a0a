// What each screen can share by a link.
import { puzzleLink } from "../../app/friends/links.js";
import { DrillModel } from "../../app/learn/drill.js";
import { ExerciseTask } from "../../app/learn/exercise-task.js";
import type { PracticeModel } from "../../app/learn/practice.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { LinkOffer, PageApp } from "../app.js";

export function puzzleOffer(app: PageApp, position: Parameters<typeof puzzleLink>[1]): LinkOffer {
  const words = CATALOGUES[app.language].friends;
  return {
    title: words.sharePuzzle,
    meaning: words.puzzleHow,
    link: puzzleLink(app.site, position),
    isEmbeddable: true,
  };
}

/** The exercise on show and, in a drill, the whole drill. A lesson's own boards are not shared. */
export function practiceOffers(app: PageApp, model: PracticeModel): LinkOffer[] {
  const words = CATALOGUES[app.language].friends;
  const task = model.current?.task;
  const offers =
    task instanceof ExerciseTask ? [{ ...puzzleOffer(app, task.exercise), title: words.thisPuzzle }] : [];
  const drill = model instanceof DrillModel && model.forOthers;
  if (!drill) return offers;
  return [
    ...offers,
    { title: words.shareDrill, meaning: words.drillHow, link: app.linkTo({ name: "drill", ...drill }) },
  ];
}
