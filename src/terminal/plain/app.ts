import type { Language } from "../../base/language.js";
import { inlineJobs } from "../../jobs/inline.js";
import { nodeServices } from "../../node/services.js";
import { threadedJobs } from "../../node/threads/jobs.js";
import { type Launch, sessionFor } from "../launch.js";
import { Dialogue } from "./dialogue.js";
import { PlainGame } from "./game.js";
import { PlainMenu } from "./menu.js";
import { plainMessages } from "./messages.js";

/** Plays line by line: one game, or from the menu. */
export async function runPlain(language: Language, open?: Launch): Promise<void> {
  const dialogue = new Dialogue();
  const messages = plainMessages(language);
  // A person is told of slow work, which takes a thread to do it meanwhile. A script is spared the thread.
  const services = nodeServices(process.stderr.isTTY ? threadedJobs() : inlineJobs);
  try {
    if (open) await new PlainGame(dialogue, messages, sessionFor(open, services)).play();
    else await new PlainMenu(dialogue, messages, services).run();
  } finally {
    dialogue.close();
  }
}
