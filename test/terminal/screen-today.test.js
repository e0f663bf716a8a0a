import { expect, it, vi } from "vitest";
import { todayOf } from "../../src/app/today/model.js";
import { Visit } from "../../src/app/visit.js";
import { THEMES } from "../../src/terminal/screen/look/themes.js";
import { Canvas } from "../../src/terminal/screen/tty/canvas.js";
import { todayView } from "../../src/terminal/screen/views/today.js";
import { fakeApp } from "../support/app.js";

it("highlights the last row when the selected one has left the list", async () => {
  const [theme] = Object.values(THEMES);
  const host = Object.assign(fakeApp(), { theme });
  const visit = new Visit({ name: "today" });
  const view = await todayView(host, visit);
  view.press({ name: "up", action: "up" });
  vi.spyOn(todayOf(host, visit), "entries", "get").mockReturnValue([]);

  const canvas = new Canvas(80, 24, true);
  const write = vi.spyOn(canvas, "write");
  view.draw(canvas);
  const highlighted = write.mock.calls.filter(([, , , style]) => style === theme.selected);
  expect(highlighted.map(([, , text]) => text).join("")).toContain("Evil");
});
