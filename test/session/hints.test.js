import { describe, expect, it } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { stepCount } from "../../src/session/hint.js";
import { Session } from "../../src/session/session.js";
import { describeHint } from "../../src/wording/hint.js";
import { click, dealtSession, fakeServices } from "../support/sessions.js";

async function hint(session, messages = CATALOGUES.en) {
  session.askForHint(0);
  await session.settled();
  return describeHint(messages, session.hint);
}

/** A 1-2-1 under five covered cells, with the rest open. */
async function oneTwoOne() {
  const session = dealtSession([".*.*.", ".....", "....."], fakeServices());
  await click(session, "open", 12);
  return session;
}

describe("hints", () => {
  it('answer "must I guess?" without showing where, then say where, then why', async () => {
    const session = await oneTwoOne();
    expect(await hint(session)).toEqual({
      text: "There is a safe move, so you don't have to guess.",
      marks: new Map(),
    });
    const where = await hint(session);
    expect(where.text).toMatch(/^\(1,[135]\) is safe\.$/);
    expect([...where.marks.values()]).toEqual(["safe"]);
    expect([...(await hint(session)).marks.values()]).toContain("clue");
  });

  it("stay true with a wrong flag on the board, and point it out", async () => {
    const session = await oneTwoOne();
    await click(session, "flag", 4);
    expect((await hint(session)).text).toContain("One of your flags is wrong.");
    expect((await hint(session)).text).toMatch(/^\(1,[135]\) is safe\. The flag at \(1,5\) is wrong\.$/);
  });

  it("count the wrong flags, and name and mark each", async () => {
    const session = await oneTwoOne();
    for (const cell of [0, 2, 4]) await click(session, "flag", cell);
    expect((await hint(session)).text).toContain("Three of your flags are wrong.");
    const { text, marks } = await hint(session);
    expect(text).toContain("The flags at (1,1), (1,3) and (1,5) are wrong.");
    expect([0, 2, 4].map((cell) => marks.get(cell))).toEqual(["wrong", "wrong", "wrong"]);
  });

  it("lose no step that is asked for while the solver works", async () => {
    const session = await oneTwoOne();
    session.askForHint(0);
    expect((await hint(session)).text).toMatch(/is safe\.$/);
  });

  it("say no more of a flag once it is taken off", async () => {
    const session = await oneTwoOne();
    await click(session, "flag", 4);
    await hint(session);
    await click(session, "flag", 4);
    expect((await hint(session)).text).not.toContain("flag");
  });

  it("say so when a cell is safe only by the mine count", async () => {
    const session = dealtSession(["*...."], fakeServices());
    await click(session, "flag", 2);
    await click(session, "open", 1);
    await hint(session);
    expect(session.hint.advice.proofs.map((proof) => proof.pattern)).toEqual(["mine-count"]);
  });

  it("say that there is no safe move, and give a cell with its odds", async () => {
    const session = dealtSession(["*.", ".."], fakeServices());
    await click(session, "open", 3);
    expect((await hint(session)).text).toMatch(/^No cell is certainly safe.*\(\d,\d\).*33\.3%/);
  });

  it.each(Object.keys(CATALOGUES))(
    "clear a hard no-guess board and explain each step, in %s",
    async (language) => {
      const session = Session.start(
        { kind: "dealt", spec: LEVELS.hard, mode: "no-guess", seed: language },
        fakeServices(),
      );
      await click(session, "open", 0);
      while (session.phase === "playing") {
        do expect((await hint(session, CATALOGUES[language])).text).not.toMatch(/^$|undefined|NaN/);
        while (session.hint.step + 1 < stepCount(session.hint));
        expect(session.hint.advice.kind).toBe("safe");
        await click(session, "open", session.hint.advice.cell);
      }
      expect(session.phase).toBe("won");
    },
  );
});
