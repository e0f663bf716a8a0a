import { CHAT_LENGTH } from "../../formats/link-text.js";
import { nameForLink } from "../../history/friends/linked-games.js";
import { isGuest, type PlayedGame } from "../../history/record.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { App } from "../app.js";
import { gameLink, isMarkedAsSeen } from "./links.js";

/** Makes a finished game's link. It asks for the player's name until the settings have one. */
export class GameShare {
  readonly game: PlayedGame;
  isAskingName: boolean;
  /** Absent until it is made, and if it cannot be. */
  link: string | undefined;
  failure: string | undefined;
  private readonly app: App;

  constructor(app: App, game: PlayedGame) {
    this.app = app;
    this.game = game;
    this.isAskingName = this.isOwn && app.preferences.name === "";
  }

  /** A guest's game, and a replay file that names its player, are passed on under the name that they have. */
  get isOwn(): boolean {
    const { summary } = this.game;
    return !isGuest(summary) && summary.player === undefined;
  }

  /** The link may not fit in a chat, or there is none, so a file should be offered. */
  get needsFile(): boolean {
    return this.failure !== undefined || (this.link?.length ?? 0) > CHAT_LENGTH;
  }

  /** Why a file is offered. */
  get warning(): string | undefined {
    const { link, failure } = this;
    return link && this.needsFile ? CATALOGUES[this.app.language].friends.mayNotFit(link.length) : failure;
  }

  /** Tells the sender that this game will not stand as a first try. */
  get seenNote(): string | undefined {
    const isMarked = this.isOwn && this.link !== undefined && isMarkedAsSeen(this.link);
    return isMarked ? CATALOGUES[this.app.language].friends.sentAsSeen : undefined;
  }

  askForName(): void {
    this.isAskingName = true;
    this.app.onChange();
  }

  /** Keeps the name for later links too, and makes this one. An empty name is allowed. */
  sign(typed: string): Promise<void> {
    const name = nameForLink(typed);
    this.isAskingName = false;
    if (name !== this.app.preferences.name) this.app.change({ name });
    return this.makeLink();
  }

  async makeLink(): Promise<void> {
    const { app } = this;
    try {
      // The history tells whether this was the player's first try, so it must have the game.
      await app.games.written();
      this.link = await gameLink(app, this.game);
      this.failure = undefined;
    } catch (error) {
      this.failure = app.describeFailure(error);
    }
    app.onChange();
  }
}
