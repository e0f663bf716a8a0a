import type { Options } from "../../app/board/display.js";
import { HistoryModel } from "../../app/history/model.js";
import { quote } from "../../base/text.js";
import { parseDate } from "../../history/queries/filter.js";
import { FIRST_SHOWN, rank } from "../../history/queries/ranking.js";
import type { GameSummary } from "../../history/record.js";
import { cataloguesOf } from "../../i18n/catalogues.js";
import type { Menu, MenuEntry } from "../app.js";
import { backEntry } from "../menus.js";
import { GameTable, rankingLines } from "../reports/ranking.js";
import type { PlainHost } from "./host.js";
import { showStats } from "./stats.js";

/** It asks nothing, since players' scripts expect the main menu next. */
export async function showRanking(host: PlainHost): Promise<void> {
  const model = await loadedModel(host);
  const lines = rankingLines(host.messages, rank(model.games, FIRST_SHOWN));
  const advice = model.shortcut && cataloguesOf(host.messages).history.seeFastest;
  host.dialogue.say(...lines, lines.length === 0 && model.emptyText, advice, ...model.problems);
}

export async function showAllStats(host: PlainHost): Promise<void> {
  const model = await loadedModel(host);
  host.dialogue.say(...model.problems);
  await showStats(host, model.games);
}

/** Every game, twenty at a time, with a menu to sort, filter, review and remove them. */
export async function browseGames(host: PlainHost): Promise<void> {
  const { dialogue, messages } = host;
  const model = await loadedModel(host);
  const { words } = model;
  model.show({ list: "all" });
  dialogue.say(...model.problems);
  const listed = () => model.sections[0]?.games ?? [];
  let { query } = model;
  // The page that starts at `first` is printed once, before the next menu.
  let first = 0;
  let isDue = true;

  const withGame = (use: (game: GameSummary) => Promise<void>) => async () => {
    const isListed = (number: number) => number >= 1 && number <= listed().length;
    const number = await dialogue.askForNumber(`${words.whichGame} `, words.notAGame, isListed);
    if (number === undefined) return;
    await use(listed()[number - 1]);
    dialogue.say(model.notice);
  };
  const showMore = () => {
    first = first + FIRST_SHOWN < listed().length ? first + FIRST_SHOWN : 0;
    isDue = true;
  };
  await host.runMenu((): Menu => {
    if (query !== model.query) {
      query = model.query;
      first = 0;
      isDue = true;
    }
    if (isDue) dialogue.say(...pageLines(host, model, listed(), first));
    isDue = false;
    const { level, period, order, flags } = model.choices;
    const ownDates = { label: `${query.since ?? ""}..${query.until ?? ""}`, choose() {} };
    return {
      title: cataloguesOf(messages).history.lists.all,
      entries: [
        { label: words.more, choose: showMore },
        { label: messages.review.title, choose: withGame((game) => model.review(game)) },
        ...(order ? [waitingEntry(host, model, withRemovedFourth(order))] : []),
        level,
        period.chosen < 0
          ? { ...period, options: [...period.options, ownDates], chosen: period.options.length }
          : period,
        { label: words.otherDates, choose: () => askForDates(host, model) },
        {
          label: `${words.remove} / ${words.restore}`,
          choose: withGame((game) => model.toggleRemoved(game)),
        },
        { label: messages.play.menu.statistics, choose: () => showStats(host, model.games) },
        backEntry(host),
        // It comes after Back, so that the other entries keep their numbers.
        waitingEntry(host, model, flags),
      ],
    };
  });
}

/** A choice that may have to read the games' clicks, which a menu's own choices cannot wait for. */
function waitingEntry(host: PlainHost, model: HistoryModel, { label, options, chosen }: Options): MenuEntry {
  const choose = async () => {
    const rows = options.map((option) => [option.label]);
    (await host.pick(label, options, rows))?.choose();
    await host.dialogue.waitFor(model.ready(), () => model.words.loading);
  };
  return { label, detail: options[chosen].label, choose };
}

/** The removed games had the number 4 before there was an order by efficiency, and scripts may rely on it. */
function withRemovedFourth(order: Options): Options {
  const [date, time, speed, efficiency, removed] = order.options;
  const options = [date, time, speed, removed, efficiency];
  return { ...order, options, chosen: options.indexOf(order.options[order.chosen]) };
}

async function loadedModel(host: PlainHost): Promise<HistoryModel> {
  const model = new HistoryModel(host);
  await host.dialogue.waitFor(model.load(), () => model.words.loading);
  return model;
}

function pageLines(
  { messages }: PlainHost,
  model: HistoryModel,
  games: readonly GameSummary[],
  first: number,
): string[] {
  if (games.length === 0) return [model.emptyText];
  const page = games.slice(first, first + FIRST_SHOWN);
  const table = new GameTable(messages, ["place", ...model.columns, "notes"]);
  for (const [at, game] of page.entries()) table.fit(game, first + at);
  const left = games.length - first - page.length;
  return [
    table.header,
    ...page.map((game, at) => table.line(game, first + at)),
    ...(left > 0 ? [cataloguesOf(messages).history.more(left)] : []),
  ];
}

async function askForDates({ dialogue }: PlainHost, model: HistoryModel): Promise<void> {
  const { words } = model;
  const ask = async (label: string): Promise<string | undefined> => {
    const line = await dialogue.ask(`${words.askDate(label)} `);
    if (!line) return undefined;
    const date = parseDate(line);
    if (date) return date;
    dialogue.say(words.notADate(quote(line)));
    return ask(label);
  };
  model.show({ since: await ask(words.since), until: await ask(words.until) });
}
