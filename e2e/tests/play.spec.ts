import { cellsShownBy, expect, test } from "../support/app";
import { EASY, emptyCells, generate, rate, remapped, switched, turned } from "../support/puzzles";
import { local } from "../support/storage";

test("taps cycle a cell as one undo step, clues stay, and all survives a reload", async ({ app }) => {
  await app.open(EASY);
  await app.expectCell(7, "Row 2, column 2: 0, clue");
  await app.cells.nth(7).click();
  await app.cells.nth(1).click();
  await app.expectCell(1, "Row 1, column 2: 0");
  await app.write(0, "1");
  await app.cells.nth(2).click({ button: "right" });
  await app.press("Undo");
  await app.reload();
  expect(await app.board()).toBe(`10${EASY.slice(2)}`);
  await app.press("Redo");
  expect(await app.board()).toBe(`101${EASY.slice(3)}`);
  await app.press("Undo", "Undo", "Undo");
  expect(await app.board()).toBe(EASY);
  await expect(app.button("Undo")).toBeDisabled();
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("every fast tap counts once, also when two fingers overlap", async ({ app, page, context }) => {
    await app.open(EASY);
    const centre = async (cell: number) => {
      const box = await app.cells
        .nth(cell)
        .evaluate((button) => button.getBoundingClientRect().toJSON() as DOMRect);
      return { x: box.x + box.width / 2, y: box.y + box.height / 2, id: cell };
    };
    const [first, second, third] = [await centre(0), await centre(1), await centre(2)];
    for (let tap = 0; tap < 11; tap++) await page.touchscreen.tap(first.x, first.y);
    const touch = await context.newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [second, third] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => app.board()).toBe(`100${EASY.slice(3)}`);
    expect((await local(page, "game.")).join().match(/"move"|"amend"/g)).toHaveLength(13);
  });
});

test("the status bar tells its four states, and never that an entry is wrong", async ({ app }) => {
  await app.open(EASY);
  await expect(app.status).toContainText("There is an easy move");
  await app.write(0, switched(rate(EASY).solution)[0]);
  await app.page.waitForTimeout(800);
  await expect(app.status).toContainText("There is an easy move");
  await app.write(6, "0");
  await expect(app.status).toContainText("Three in a rowColumn 1 has three 0s together.");
  await expect(app.page.locator(".outline.column .number")).toHaveText("Col 1");

  await app.open(generate(6, 2, 1)[0]);
  await app.followHints("Duplicate avoidance");
  await app.press("I see it");
  await expect(app.status).toContainText("The local rules have run out");
  await app.solve();
});

test("passing through 0 flashes nothing, and two equal lines are both marked", async ({ app, page }) => {
  await page.clock.install();
  await app.open(EASY);
  await page.clock.pauseAt(Date.now() + 60_000);
  const broken = async () => (await app.names()).filter((name) => name.endsWith(", breaks a rule")).length;
  await app.cells.nth(20).click();
  await page.clock.runFor(400);
  expect(await broken()).toBe(0);
  await page.clock.runFor(400);
  expect(await broken()).toBe(4);
  await expect(page.locator(".clue.broken").first()).toHaveCSS("background-image", /^radial.*repeating/);

  await app.press("Undo");
  for (const cell of emptyCells(EASY.slice(0, 12))) await app.write(cell, "100110"[cell % 6]);
  await page.clock.runFor(800);
  await expect(app.status).toContainText("Row 1 is the same as row 2.");
  expect((await app.names()).slice(0, 12).every((name) => name.endsWith("breaks a rule"))).toBe(true);
  await app.choose("When the grid is full");
  await expect(app.status).toContainText("easy move");
  expect(await broken()).toBe(0);
});

const TRANSFORMS: [string, (grid: string) => string][] = [
  ["Turn", turned],
  ["Mirror left and right", (grid) => remapped(grid, (row, column, last) => [row, last - column])],
  ["Mirror top and bottom", (grid) => remapped(grid, (row, column, last) => [last - row, column])],
  ["Mirror in the diagonal", (grid) => remapped(grid, (row, column) => [column, row])],
  ["Swap 0s and 1s", switched],
];

test("each transform button carries entries, pencil marks, history and the open hint", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open(EASY);
  await app.write(0, "1");
  await app.press("Pencil");
  await app.write(1, "0");
  await app.press("Hint", "Show why");
  const marked = () =>
    app.cells.evaluateAll((cells) => cells.map((it) => (it.matches(".target") ? "?" : ".")).join(""));
  const state = () => Promise.all([app.board(), app.board(/pencil/), app.clues(), marked()]);
  let expected = await state();
  expect(expected[3]).toContain("?");
  for (const [name, transform] of TRANSFORMS) {
    await app.press(name);
    expected = expected.map(transform) as typeof expected;
    expect(await state(), name).toEqual(expected);
  }
  await app.press("I see it", "Undo", "Undo");
  await app.reload();
  expect(await app.board()).toBe(expected[2]);

  await app.press("Views");
  await expect(app.sheet.locator(".thumb")).toHaveCount(16);
  expect(await cellsShownBy(app.sheet.locator(".original .thumb"))).toBe(11);
  await app.press("Original");
  expect(await app.board()).toBe(EASY);
});

test("pencil marks are kept or dropped together, and a picked digit is written by a tap", async ({ app }) => {
  await app.open(EASY);
  await app.choose("Pick, then tap", "X and O", "Counts beside each line");
  await app.press("Pencil", "Write X");
  await app.cells.nth(0).click();
  await app.cells.nth(2).click();
  await app.expectCell(2, "Row 1, column 3: X, pencil");
  await expect(app.page.locator(".counts.row").first()).toHaveText("31");
  await app.press(/^Drop pencil marks/);
  await app.expectCell(0, "Row 1, column 1: empty");
  await app.press("Undo", /^Keep pencil marks/, "Pencil", "Erase");
  await app.cells.nth(0).click();
  expect((await app.names()).slice(0, 3).map((name) => name.split(": ")[1])).toEqual(["empty", "empty", "X"]);
  await app.press("Hint", "Show why");
  await expect(app.hint).toContainText(/\b[OX]s\b/);
  await expect(app.hint).not.toContainText(/\b[01]s\b/);
});

test("the clock stops whenever the board is not visible", async ({ app, page }) => {
  await page.clock.install();
  await app.open(EASY);
  const seconds = async () => Number((await page.locator(".time").innerText()).split(":")[1]);
  const ways: [() => Promise<void>, () => Promise<void>][] = [
    [() => app.setVisible(false), () => app.setVisible(true)],
    [() => app.go("scores"), () => app.go()],
    [() => app.press("Game menu"), () => app.press("Close")],
    [
      () => app.press(/^Pause/).then(() => expect(app.cells.first()).toBeHidden()),
      () => app.press("Continue"),
    ],
  ];
  await page.clock.pauseAt(Date.now() + 5000);
  const start = await seconds();
  for (const [leave, comeBack] of ways) {
    await leave();
    await page.clock.runFor(20_000);
    await comeBack();
    await expect(app.cells.first()).toBeVisible();
    await page.clock.runFor(2000);
  }
  expect(await seconds()).toBe(start + 8);
  await app.reload();
  expect(await seconds()).toBe(start + 8);
  await app.choose("Show the clock");
  await expect(page.locator(".time")).toHaveCount(0);
});

test("Check counts as a hint, Restart can be undone, and the result shows it", async ({ app }) => {
  await app.open(EASY);
  await app.write(0, "0");
  await app.press("Game menu", /^Check/);
  await expect(app.notice).toContainText("One entry is wrong");
  await app.press("Game menu", /^Restart/);
  expect(await app.board()).toBe(EASY);
  await app.press("Undo");
  expect(await app.board()).toBe(`0${EASY.slice(1)}`);
  await app.press("Redo");
  await app.solve();
  await expect(app.result).toContainText(/\d:\d\d · 1 hint/);
  expect(await app.afterDealing(() => app.press("Next puzzle"))).toContain(".");
});

test("Show solution asks first and gives no score", async ({ app, page }) => {
  await app.open(EASY);
  await app.press("Game menu", /^Show solution/, "Cancel");
  expect(await app.board()).toBe(EASY);
  await app.press("Game menu", /^Show solution/, "Show solution");
  expect(await app.board()).toBe(rate(EASY).solution);
  await app.go("scores");
  await expect(page.getByText("No solves yet")).toBeVisible();
});

test("the choice is remembered, and a dozen new puzzles do not lose a game", async ({ app }) => {
  await app.open(EASY);
  await app.write(0, "1");
  await app.newPuzzle(8, 2, "Rare");
  for (let slip = 0; slip < 12; slip++) await app.afterDealing(() => app.press(/^New puzzle/, "Start"));
  await app.reload();
  await app.press(/^New puzzle/);
  await expect(app.sheet.getByRole("button", { pressed: true })).toHaveText([/8×8/, /^★★ /, /Rare/]);
  await expect(app.button(/^Resume/)).toHaveCount(11);
  await app.button(/^Resume 6×6/).click();
  await expect.poll(() => app.board()).toBe(`1${EASY.slice(1)}`);
});

test("a whole game can be played by keyboard, and is announced", async ({ app, page }) => {
  await app.start();
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys("?");
  await expect(app.sheet).toContainText("Backspace");
  await keys("Escape", "n");
  while (!(await app.button("Start").evaluate((button) => button === document.activeElement)))
    await keys("Tab");
  const clues = await app.afterDealing(() => keys("Enter"));
  const { solution } = rate(clues);
  for (const [cell, clue] of [...clues].entries()) {
    if (cell === clues.indexOf(".")) {
      await keys("1", "Backspace", "Control+z", "Control+Shift+z", "Control+z");
      await expect(page.locator(".unseen[aria-live]")).toHaveText(/^Row \d, column \d: 1$/);
    }
    if (clue === ".") await keys(solution[cell]);
    await keys(...(cell % 6 < 5 ? ["ArrowRight"] : ["ArrowDown", ...Array<string>(5).fill("ArrowLeft")]));
  }
  await expect(app.status).toContainText("Solved");
});
