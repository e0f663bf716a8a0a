import { GameShare } from "../../../app/friends/game-share.js";
import { isNameTooLong } from "../../../formats/link-text.js";
import type { PlayedGame } from "../../../history/record.js";
import { CATALOGUES } from "../../../i18n/catalogues.js";
import { sentences } from "../../../wording/caption.js";
import type { Canvas } from "../tty/canvas.js";
import type { Host, Key, Offers, View } from "../view.js";
import { paragraph, type StyledLine } from "./lines.js";
import { TextPage } from "./page.js";

/** Asks for the player's name if there is none yet, and then copies the game's link and shows it. */
export class ShareGameView implements View {
  private readonly host: Host;
  private readonly share: GameShare;
  private readonly page: TextPage;
  private name = "";

  constructor(host: Host, game: PlayedGame) {
    this.host = host;
    this.share = new GameShare(host, game);
    this.page = new TextPage(host, this.words.challenge, (canvas) =>
      this.share.isAskingName ? this.question(canvas) : this.answer(canvas),
    );
    if (!this.share.isAskingName) void this.share.makeLink().then(() => this.copy());
  }

  draw(canvas: Canvas): void {
    this.page.draw(canvas);
  }

  offers(): Offers {
    if (!this.share.isAskingName) return this.page.offers();
    return [
      ["open", this.words.makeLink, "enter"],
      ["back", this.host.say.keys.back, "escape"],
    ];
  }

  get isTyping(): boolean {
    return this.share.isAskingName;
  }

  paste(text: string): boolean {
    if (!this.isTyping) return false;
    for (const character of text.replace(/[\r\n\t]+/g, " ").replace(/\p{Cc}/gu, "")) this.type(character);
    return true;
  }

  type(key: string): boolean {
    if (!this.share.isAskingName) return false;
    const character = key === "space" ? " " : key;
    if (key === "backspace") this.name = [...this.name].slice(0, -1).join("");
    else if ([...character].length > 1) return false;
    else if (!isNameTooLong(this.name + character)) this.name += character;
    return true;
  }

  async press(key: Key): Promise<void> {
    if (!this.share.isAskingName) return this.page.press(key);
    if (key.action !== "open" && key.name !== "enter") return;
    await this.share.sign(this.name);
    this.copy();
  }

  scroll(across: number, down: number): void {
    this.page.scroll(across, down);
  }

  private question(canvas: Canvas): StyledLine[] {
    const { theme } = this.host;
    return [
      ...paragraph(canvas, this.words.askName),
      [],
      [["> ", theme.key], [this.name], [" ", theme.selected]],
      [],
      ...paragraph(canvas, this.words.nameIsKept, theme.faint),
    ];
  }

  private answer(canvas: Canvas): StyledLine[] {
    const { host, share, words } = this;
    const { link, warning, game } = share;
    const advice = [
      share.seenNote,
      warning && sentences(warning, words.fileCommand(game.summary.id)),
      link && sentences(words.copiedIfAllowed, words.howItWorks),
      link && !host.site && words.noSite,
    ].filter((text) => typeof text === "string");
    const howToOpen = [
      ...paragraph(canvas, words.openInTerminal, host.theme.faint),
      ...paragraph(canvas, words.openCommand, host.theme.key),
    ];
    return [
      ...advice.flatMap((text) => [...paragraph(canvas, text, host.theme.faint), []]),
      ...(link ? [...howToOpen, [], ...paragraph(canvas, link)] : []),
    ];
  }

  private copy(): void {
    if (this.share.link) this.host.copy(this.share.link);
  }

  private get words() {
    return CATALOGUES[this.host.language].friends;
  }
}
