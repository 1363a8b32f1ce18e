// Puzzles with = and × signs: playing, learning, composing and bringing them.

import { type App, expect, test } from "../support/app";
import { choosePicture } from "../support/photos";
import { cellsOf, emptyCells, hintsFor, rate, switched } from "../support/puzzles";
import { drawnSigns, screenshot, signList, signsOf, withSigns } from "../support/signs";

const MEDIUM = withSigns(6, 2, 1);

async function play(app: App, puzzle = MEDIUM): Promise<void> {
  await app.open(puzzle);
  await app.press("Got it");
}

test("the first game explains the signs, once, and each level is as promised", async ({ app, page }) => {
  await app.start();
  await app.newPuzzle(6, 1, "Signs");
  await expect(app.sheet).toContainText("two rows or two columns may be the same");
  await expect(app.sheet.getByRole("img", { name: "Example: 0 × 1" })).toBeVisible();
  await app.press("Got it");
  await expect(app.cells.first()).toBeFocused();
  for (const [size, level] of [
    [8, 2],
    [10, 3],
    [6, 4],
    [10, 5],
  ]) {
    await app.newPuzzle(size, level, "Signs");
    await expect(app.sheet).toHaveCount(0);
    await expect(page.locator(".play .deal")).toContainText("Signs");
    await expect.poll(async () => rate(await app.puzzle())).toMatchObject({ solutions: 1, level });
  }
});

test("a win counts under Signs, and its favorite gets new clues with signs", async ({ app, page }) => {
  await app.start();
  await app.newPuzzle(6, 2, "Signs");
  await app.press("Got it");
  const first = await app.puzzle();
  await app.solve();
  await expect(app.result).toContainText("Your first Medium 6×6 with signs");
  await app.press("Favorite", "Review");
  await expect.poll(() => drawnSigns(page)).toBe(signsOf(first));

  await app.follow("Mine");
  await app.follow(/^Scores/);
  await expect(app.button(/^2 stars/)).toContainText("1 solved");
  await app.press("Random");
  await expect(app.button(/^2 stars/)).toContainText("0 solved");

  await app.go("favorites");
  await app.afterDealing(() => app.press(/^Play 6×6/));
  await expect.poll(() => app.puzzle()).toBe(first);
  await app.go("favorites");
  await app.afterDealing(() => app.press("New clues", /^1 star/));
  await expect
    .poll(async () => rate(await app.puzzle()))
    .toMatchObject({ level: 1, family: rate(first).family });
  expect(signList(await app.puzzle()).length).toBeGreaterThan(3);
});

test("signs turn with the board, stay when the colours swap, and survive a reload", async ({ app, page }) => {
  await play(app);
  await app.press("Swap 0s and 1s");
  await expect.poll(() => app.puzzle()).toBe(switched(MEDIUM));
  await app.press("Turn");
  const turn = (cell: number) => (cell % 6) * 6 + 5 - Math.floor(cell / 6);
  const listed = (grid: string, move = (cell: number) => cell) =>
    signList(grid)
      .map(({ mark, cells }) => mark + cells.map(move).sort().join())
      .sort();
  await expect.poll(async () => listed(await app.puzzle())).toEqual(listed(MEDIUM, turn));
  const turned = await drawnSigns(page);
  await app.reload();
  await expect.poll(() => drawnSigns(page)).toBe(turned);
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("a tap on a sign goes to the cell under it", async ({ app, page }) => {
    await play(app);
    const [{ cells }] = signList(MEDIUM);
    const [one, other] = await Promise.all(cells.map((cell) => app.cells.nth(cell).boundingBox()));
    if (!one || !other) throw new Error("the cells are not shown");
    const near = (from: number, to: number) => from + (to - from) * 0.45 + one.width / 2;
    await page.touchscreen.tap(near(one.x, other.x), near(one.y, other.y));
    await app.expectCell(cells[0], /: 0/);
  });
});

test("a broken sign is marked and named, and a cell's name has its signs", async ({ app, page }) => {
  await play(app);
  const [{ mark, cells }] = signList(MEDIUM);
  const relation = mark === "=" ? "same as" : "differs from";
  await app.expectCell(cells[0], new RegExp(`empty.*, ${relation} the cell (to the right|below)`));
  await app.expectCell(cells[1], new RegExp(`empty.*, ${relation} the cell (to the left|above)`));
  const plate = page.locator(".signs .sign").first();
  const sound = await plate.evaluate((it) => getComputedStyle(it).backgroundColor);
  await app.write(cells[0], "0");
  await app.write(cells[1], mark === "=" ? "1" : "0");
  await expect(app.status).toContainText(mark === "=" ? "An = is broken" : "A × is broken");
  await expect(app.status).toContainText(/cells \d and \d must/);
  await expect(page.locator(".sign.broken")).not.toHaveCSS("background-color", sound);
  await app.expectCell(cells[0], /breaks a rule/);
});

test("hints solve a puzzle, and light the signs that they use", async ({ app, page }) => {
  await play(app);
  await app.followHints("Linked cells");
  await page.keyboard.press("h");
  await expect(app.hint).toContainText(/These two are equal|at (the|a) × differ/);
  await expect(page.locator(".sign.evidence").first()).toBeVisible();
  await expect(app.button("Show all ways")).toHaveCount(0);
  await page.keyboard.press("h");
  expect(await app.followHints()).toContain("Sign");
  expect(await app.board()).toBe(rate(MEDIUM).solution);
});

test("the lesson on linked cells says its three patterns, and its drill has signs", async ({ app, page }) => {
  await app.go("learn");
  await app.follow(/^Linked cells/);
  for (const words of [
    "These two are equal, and two 0s here would make three. So the ringed cells are 1s.",
    "These two are equal, and row 3 has room for only one more 0. So the ringed cells are 1s.",
    "Row 3 needs one more 0. The two cells at the × differ, so it is in one of them. So the ringed cell is a 1.",
  ]) {
    await app.press("Show why");
    await expect(page.locator(".reasoning")).toContainText(words);
    await app.press("Fill in", /example$/);
  }
  await app.follow("Practise");
  await expect.poll(() => drawnSigns(page)).toMatch(/[=x]/);
  await expect(app.button("12×12")).toHaveCount(0);
  await app.press("Show me");
  await expect(page.locator(".reasoning .title")).toHaveText("Linked cells");
});

test("in the editor a sign is set by touch or by key, and undone", async ({ app, page }) => {
  await app.go("enter");
  await app.press("Signs", "Row 1, between cells 2 and 3: no sign");
  await app.press("Column 4, between cells 5 and 6: no sign", "Column 4, between cells 5 and 6: same");
  await app.press("Signs");
  await app.cells.nth(6).focus();
  for (const key of ["Shift+ArrowDown", "ArrowRight", "*"]) await page.keyboard.press(key);
  const marks = async () => signList(await app.puzzle()).map(({ mark, cells }) => mark + cells.join());
  await expect.poll(marks).toEqual(["=1,2", "x6,7", "=6,12", "x27,33"]);
  expect(await app.verdict()).toContain("solutions");
  await expect(app.button("Equal lines allowed")).toHaveAttribute("aria-pressed", "true");
  await app.press("Undo");
  await app.reload();
  await expect.poll(marks).toEqual(["=1,2", "=6,12", "x27,33"]);
});

test("the editor suspects a miscopied sign, and marks one that can go", async ({ app, page }) => {
  const slips = [...MEDIUM.matchAll(/x/g)].map(
    ({ index }) => `${MEDIUM.slice(0, index)}=${MEDIUM.slice(index + 1)}`,
  );
  await app.go("enter");
  await app.paste(slips.find((slip) => rate(slip).solutions === 0) ?? "");
  expect(await app.verdict()).toContain("No solution");
  await expect(page.locator(".sign.suspect").first()).toBeVisible();
  await app.paste(`${rate(MEDIUM).solution.slice(0, -1)}. ${signsOf(MEDIUM)}`);
  expect(await app.verdict()).toContain("One solution");
  await app.press("Mark removable clues");
  await expect(page.locator(".sign.noted")).toHaveCount(signList(MEDIUM).length);
});

test("each shared form brings the same puzzle back", async ({ app }) => {
  await play(app);
  await app.press("Game menu", /^Share puzzle/);
  const forms = await app.sheet.locator(".selectable").allTextContents();
  expect(forms).toHaveLength(3);
  await app.press("Close");
  await app.follow("Enter");
  for (const form of forms) {
    await app.paste(form);
    await expect.poll(() => app.puzzle()).toBe(MEDIUM);
    await app.press("Clear");
  }
});

test("offline, a screenshot of a half-solved puzzle leads to its hint", async ({ app, page, site }) => {
  const { position } = hintsFor(MEDIUM).find((it) => emptyCells(cellsOf(it.position)).length < 19) ?? {};
  await app.start();
  await app.waitUntilStoredOffline();
  await site.stop();
  await app.reload();
  await app.follow("Enter");
  await choosePicture(page, await screenshot(page, MEDIUM, position ?? ""), "image/png");
  await expect.poll(() => drawnSigns(page)).toBe(signsOf(MEDIUM));
  await app.press("Next step");
  await expect(app.hint).toContainText("Look at");
  // Nothing in the picture says which shape is the 0.
  const wanted = `${MEDIUM} ${cellsOf(position ?? "")}`;
  expect([wanted, switched(wanted)]).toContain(`${await app.puzzle()} ${await app.board()}`);
  await app.press("I see it");
  await expect(app.notice).toContainText("New to = and ×?");
});
