import { type App, expect, test } from "../support/app";
import { emptyCells, generate, rate, sideOf, switched } from "../support/puzzles";

/** The open position of a Gap drill, with a cell that is a gap and one that is not. */
async function position(app: App): Promise<{ solution: string; gap: number; other: number }> {
  await expect(app.status).toContainText("Find an empty cell");
  await expect.poll(() => app.board()).toMatch(/[01]/);
  const board = await app.board();
  const side = sideOf(board);
  const between = (cell: number, step: number) => /00|11/.test(board[cell - step] + board[cell + step]);
  const isGap = (cell: number) =>
    between(cell, side) || (cell % side > 0 && cell % side < side - 1 && between(cell, 1));
  const [gap, other] = [true, false].map((kind) => emptyCells(board).find((it) => isGap(it) === kind) ?? NaN);
  return { solution: rate(board).solution, gap, other };
}

test("a round of ten moves on by itself, and ends in a result and a best", async ({ app, page }) => {
  await app.go("learn/drill/gap");
  await app.press("8×8");
  await expect(app.cells).toHaveCount(64);
  const first = await position(app);
  await app.write(first.other, first.solution[first.other]);
  await expect(app.status).toContainText("True, but not by this technique");
  await app.write(first.gap, switched(first.solution)[first.gap]);
  await expect(app.status).toContainText("Wrong");
  await expect(page.locator(".reasoning")).toContainText(/gaps? between/);
  await app.press("Next");
  for (let done = 2; done <= 10; done++) {
    const { gap, solution } = await position(app);
    await app.write(gap, solution[gap]);
    await expect(page.getByRole("img", { name: `${done} of 10 positions done` })).toBeVisible();
  }
  await expect(app.status).toContainText(/9 of 10 right in \d+:\d\d\s*Your first round/);
  await app.press("Another round");
  await expect(page.getByRole("img", { name: "0 of 10 positions done" })).toBeVisible();
  await app.go("learn");
  await app.reload();
  await expect(page.getByRole("link", { name: /^Gap/ })).toContainText(/Best: 9 of 10 right in .*8×8/);
});

test("drills and the editor follow the settings for input and counts", async ({ app, page }) => {
  await app.choose("Pick, then tap", "Counts beside each line");
  await app.go("learn/drill/gap");
  const { gap, solution } = await position(app);
  await expect(page.locator(".counts")).toHaveCount(12);
  await app.press(`Write ${solution[gap]}`);
  await app.cells.nth(gap).click();
  await expect(page.locator(".tally .right")).toHaveCount(1);

  await app.go("enter");
  await app.press("Write 1");
  await app.cells.first().click();
  await app.expectCell(0, /: 1/);
  await expect(page.locator(".counts")).toHaveCount(12);
});

test("Learn says nothing of the player's pace until there is enough to go on", async ({ app, page }) => {
  const pace = page.getByRole("heading", { name: "Your pace" });
  for (const [index, clues] of generate(8, 1, 1, 3).entries()) {
    await app.open(clues);
    await app.followHints();
    await app.go("learn");
    await page.waitForTimeout(500);
    await expect(pace).toHaveCount(index < 2 ? 0 : 1);
  }
  await expect(page.getByRole("row", { name: /^Pair/ })).toContainText(/[\d.]+ s/);
});
