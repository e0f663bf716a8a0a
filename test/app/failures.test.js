import { expect, it } from "vitest";
import { fakeApp } from "../support/app.js";

it.each([
  ["line 2: this row is too short.", "Line 2: this row is too short."],
  ["holiday.zip: this is not a replay.", "holiday.zip: this is not a replay."],
  ["notes: this is not a replay.", "notes: this is not a replay."],
])("the failure %j stands alone as %j", (cause, sentence) => {
  expect(fakeApp().describeFailure(new Error(cause))).toBe(sentence);
});
