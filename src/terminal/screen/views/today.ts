import { type CalendarDay, DAY_RESULTS } from "../../../app/today/calendar.js";
import { type DailyBoard, type TodayModel, todayOf } from "../../../app/today/model.js";
import type { Visit } from "../../../app/visit.js";
import { addDays } from "../../../history/queries/daily.js";
import { CATALOGUES } from "../../../i18n/catalogues.js";
import { DAY_SIGNS, DAY_WIDTH, dayText } from "../../reports/today.js";
import { pad } from "../../text.js";
import type { Canvas } from "../tty/canvas.js";
import { BOLD, PLAIN, REVERSE, type Style, UNDERLINE } from "../tty/style.js";
import type { Host, Key, Offers, View } from "../view.js";
import { copiedPage } from "./copied.js";
import { drawCentred, paragraph, type StyledLine } from "./lines.js";

const CALENDAR_WIDTH = 7 * DAY_WIDTH - 1;
/** A heading, four boards, a blank line and up to three entries. The calendar is no taller. */
const BODY_HEIGHT = 9;
const LIST_WIDTH = 48;
const GAP = 3;
/** The title, the streak, its detail and the lines between them. */
const HEAD_HEIGHT = 5;
/** The legend, the note and the lines between them. */
const FOOT_HEIGHT = 5;

const SIGNS = { ...DAY_SIGNS, won: "✓", lost: "✗", missed: "∙" };

interface Row {
  readonly label: string;
  readonly detail: string;
  readonly state?: DailyBoard["state"];
  readonly tried?: DailyBoard["tried"];
  readonly invitation: string;
  choose(): void | Promise<void>;
}

export async function todayView(host: Host, visit: Visit<"today">): Promise<View> {
  const model = todayOf(host, visit);
  await model.refresh();
  return new TodayView(host, model);
}

/** The day's boards and Rush in a list, with the month beside it. */
class TodayView implements View {
  private readonly host: Host;
  private readonly model: TodayModel;
  private lastChosen = 0;

  constructor(host: Host, model: TodayModel) {
    this.host = host;
    this.model = model;
  }

  get tickMs(): number {
    return this.model.msUntilChange;
  }

  draw(canvas: Canvas): void {
    const { host, model, words } = this;
    const { theme } = host;

    const hasCalendar = canvas.width >= LIST_WIDTH + GAP + CALENDAR_WIDTH;
    const spare = canvas.height - 1 - HEAD_HEIGHT - BODY_HEIGHT - FOOT_HEIGHT;
    let y = Math.max(spare >> 1, 0);
    // In a low window the list is all that has room.
    if (spare >= -FOOT_HEIGHT) {
      const { title, detail } = model.streakText;
      canvas.centre(y, host.messages.play.menu.today, BOLD);
      canvas.centre(y + 2, title, model.isTodayWon ? theme.good : BOLD);
      canvas.centre(y + 3, detail, theme.faint);
      y += HEAD_HEIGHT;
    }
    const listWidth = Math.min(LIST_WIDTH, canvas.width);
    const x = canvas.leftToCentre(hasCalendar ? listWidth + GAP + CALENDAR_WIDTH : listWidth);
    this.drawList(canvas, x, y, listWidth);
    if (hasCalendar) this.drawCalendar(canvas, x + listWidth + GAP, y);

    const legend = DAY_RESULTS.flatMap(
      (state): StyledLine => [
        [`  ${SIGNS[state]} `, this.styleOf(state)],
        [`${words.days[state]} `, theme.faint],
      ],
    );
    const foot = [
      ...(hasCalendar ? [legend, []] : []),
      ...model.problems.flatMap((problem) => paragraph(canvas, problem, theme.warning)),
      ...paragraph(canvas, model.note, theme.faint),
    ];
    y += BODY_HEIGHT + 1;
    for (const line of foot) if (y < canvas.height - 1) drawCentred(canvas, y++, line);
  }

  offers(): Offers {
    const { words, row } = this;
    const { keys } = this.host.say;
    return [
      ["open", row.invitation.toLowerCase(), "enter"],
      row.tried !== undefined && ["code", words.share.toLowerCase()],
      row.tried !== undefined && ["review", keys.review],
      [["left", "right"], words.keys.day],
      [["page-up", "page-down"], words.keys.month],
      ["quit", keys.quit],
      ["back", keys.back],
      ["help", keys.help],
    ];
  }

  press({ name, action }: Key): void | Promise<void> {
    const { model, rows, row } = this;
    const numbered = /^[1-9]$/.test(name) && Number(name) <= rows.length;
    if (numbered) return this.choose(Number(name) - 1);
    if (action === "open") return row.choose();
    if (action === "review" && row.tried) return model.review(row.tried);
    if (action === "code") return this.share(row);
    if (action === "left" || action === "right")
      model.pick(addDays(model.calendarDate, action === "left" ? -1 : 1));
    if (action === "page-up" || action === "page-down") {
      model.turnMonth(action === "page-up" ? -1 : 1);
      model.pick(model.calendarDate);
    }
    if (action === "down" || action === "next") this.lastChosen = (this.selected + 1) % rows.length;
    if (action === "up" || action === "previous")
      this.lastChosen = (this.selected + rows.length - 1) % rows.length;
  }

  private get words() {
    return CATALOGUES[this.host.language].today;
  }

  private get rows(): Row[] {
    const { model, host, words } = this;
    const boards = model.boards.map((board) => ({ ...board, choose: () => model.play(board.level) }));
    const entries = model.entries.map(
      ({ label, detail, isDone, to }): Row => ({
        label,
        detail,
        state: isDone ? "won" : undefined,
        invitation: words.play,
        choose: () => host.show(to),
      }),
    );
    return [...boards, ...entries];
  }

  /** The list can shrink under the selection, as when the last exercise that was due has been done. */
  private get selected(): number {
    return Math.min(this.lastChosen, this.rows.length - 1);
  }

  private get row(): Row {
    return this.rows[this.selected];
  }

  private choose(index: number): void | Promise<void> {
    this.lastChosen = index;
    return this.row.choose();
  }

  private async share({ tried }: Row): Promise<void> {
    const { host, model, words } = this;
    const line = tried && (await model.chatLine(tried));
    if (line) host.open(copiedPage(host, words.share, line));
  }

  private drawList(canvas: Canvas, x: number, top: number, width: number): void {
    const { model, rows } = this;
    const { theme } = this.host;
    const labelWidth = Math.max(...rows.map(({ label }) => canvas.measure(label))) + 2;
    canvas.write(x + 1, top, model.heading, BOLD);
    for (const [index, { label, detail, state }] of rows.entries()) {
      // A blank line parts the boards from the rest.
      const y = top + 1 + index + (index < model.boards.length ? 0 : 1);
      if (y >= canvas.height - 1) return;
      const bar = index === this.selected ? theme.selected : undefined;
      const isOver = state === "won" || state === "lost";
      canvas.write(x, y, " ".repeat(width), bar);
      canvas.write(x + 1, y, `${index + 1}`, bar ?? theme.key);
      const signX = canvas.write(x + 3, y, pad(label, labelWidth), bar);
      const detailX = isOver ? canvas.write(signX, y, `${SIGNS[state]} `, bar ?? this.styleOf(state)) : signX;
      const [shown] = canvas.wrap(detail, Math.max(x + width - detailX, 1));
      canvas.write(detailX, y, shown, bar ?? (isOver ? PLAIN : theme.faint));
      canvas.buttons.push({ x, y, width, height: 1, click: () => this.choose(index) });
    }
  }

  private drawCalendar(canvas: Canvas, x: number, top: number): void {
    const { model, words } = this;
    const { theme } = this.host;
    canvas.write(x + ((CALENDAR_WIDTH - canvas.measure(model.monthName)) >> 1), top, model.monthName, BOLD);
    for (const [direction, sign, left] of [
      [-1, "‹", x],
      [1, "›", x + CALENDAR_WIDTH - 3],
    ] as const) {
      if (!model.canTurnMonth(direction)) continue;
      canvas.write(left + 1, top, sign, theme.key);
      canvas.buttons.push({ x: left, y: top, width: 3, height: 1, click: () => model.turnMonth(direction) });
    }
    canvas.write(x, top + 1, words.weekdays.join("  "), theme.faint);
    for (const [row, week] of model.weeks.entries()) {
      for (const [column, day] of week.entries()) {
        const place = { x: x + column * DAY_WIDTH, y: top + 2 + row, width: DAY_WIDTH, height: 1 };
        if (!day || place.y >= canvas.height - 1) continue;
        const style = this.styleOf(day.state) | (day.date === model.today ? UNDERLINE : PLAIN);
        canvas.write(
          place.x,
          place.y,
          dayText(day, SIGNS),
          day.date === model.date ? style | REVERSE : style,
        );
        canvas.buttons.push({ ...place, click: () => model.pick(day.date) });
      }
    }
  }

  private styleOf(state: CalendarDay["state"]): Style {
    const { good, bad, warning, faint } = this.host.theme;
    return { won: good, "won-later": warning, lost: bad, missed: faint, open: PLAIN, future: faint }[state];
  }
}
