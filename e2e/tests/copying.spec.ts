// Copying a puzzle by hand.

import { type App, expect, test } from "../support/app";
import {
  EASY,
  emptyCells,
  generate,
  rate,
  rateAll,
  rateInWords,
  switched,
  withDigit,
} from "../support/puzzles";

const keys = (app: App, text: string) =>
  app.press(...[...text].map((mark) => (mark === "." ? "Skip" : mark)));

test("a copy with one slip is shown where, and leads to the next step", async ({ app, page }) => {
  const [clues] = generate(6, 3, 1);
  const slips = emptyCells(clues).map((cell) => withDigit(clues, cell, switched(rate(clues).solution)[cell]));
  await app.go("enter");
  await expect(page.locator(".controls").last()).toHaveText(/Photo\s*Paste/);
  // One that breaks no rule yet, so that nothing but the search can show it.
  const copy = slips.find((it) => !/no solution: (row|column)/.test(rateInWords(it))) ?? "";
  const slip = [...copy].findIndex((mark, cell) => mark !== clues[cell]);
  await keys(app, copy);
  expect(await app.verdict()).toContain("check your copy");
  await expect(app.cells.nth(slip)).toHaveClass(/suspect/);
  await app.cells.nth(slip).focus();
  await app.press("Backspace");
  await expect(app.status).toContainText("One solution");

  const [first, second] = emptyCells(clues);
  const { solution } = rate(clues);
  await app.press("Add my own digits");
  await keys(app, solution[first] + switched(solution)[second]);
  await app.press("Next step");
  await expect(app.hint).toContainText("An entry is wrong");
  expect(await app.clues()).toBe(clues);
  await app.press("Show where");
  await expect(app.cells.nth(second)).toHaveClass(/wrong/);
});

test("the cursor is in sight and goes home, and Backspace takes back what was typed", async ({
  app,
  page,
}) => {
  await app.go("enter");
  await page.keyboard.type(EASY);
  await app.press("Clear");
  await expect(app.cells.first()).toHaveCSS("outline-style", "solid");
  await page.keyboard.type("0.0");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("1");
  expect(await app.board()).toBe("0.1".padEnd(36, "."));
  await app.press("8×8", "1");
  expect(await app.board()).toBe("1".padEnd(64, "."));
});

test("text is pasted on the page, a full grid is not saved, and an edited puzzle is named", async ({
  app,
  page,
}) => {
  await app.go("enter");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, rate(EASY).solution);
  await app.press("Use this grid");
  expect(await app.verdict()).toContain("Already solved");
  await expect(app.button("Save")).toBeDisabled();

  await app.paste(EASY);
  await app.savePuzzle("Monday");
  await app.press("Clear");
  await expect(page.getByText("Editing")).toHaveCount(0);
  await app.press("Edit Monday");
  await expect(page.getByText("Editing “Monday”")).toBeInViewport();
});

test("a wrong digit that leaves several solutions is ringed", async ({ app }) => {
  const [clues] = generate(10, 3, 1);
  const changed = (cell: number) => withDigit(clues, cell, switched(clues[cell]));
  const slip = rateAll([...clues].map((_, cell) => changed(cell))).findIndex((it) => it.solutions > 1);
  await app.go("enter");
  await app.paste(changed(slip));
  expect(await app.verdict()).toMatch(/solutions\s+A clue may be wrong or missing. Changing/);
  await expect(app.cells.nth(slip)).toHaveClass(/suspect/);
});
