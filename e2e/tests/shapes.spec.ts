// Odd grids, oblongs and the largest, on a small phone.

import { readFileSync } from "node:fs";
import path from "node:path";

import type { Locator } from "@playwright/test";

import { type App, expect, test } from "../support/app";
import { exported, imported } from "../support/backups";
import { Finger } from "../support/finger";
import { choosePicture, photo } from "../support/photos";
import { cellsOf, emptyCells, generate, rate, switched } from "../support/puzzles";
import { ROOT } from "../support/site";

test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, reducedMotion: "reduce" });

const frame = (app: App) => app.page.locator("main .frame");

async function boxOf(part: Locator) {
  const box = await part.boundingBox();
  if (!box) throw new Error("It is not on the screen");
  return box;
}

/** The cells that are wholly within the board's frame. */
async function inView(app: App): Promise<number[]> {
  return app.cells.evaluateAll(
    (cells, { x, y, width, height }) =>
      cells.flatMap((cell, index) => {
        const { left, top, right, bottom } = cell.getBoundingClientRect();
        return left > x - 1 && top > y - 1 && right < x + width + 1 && bottom < y + height + 1 ? [index] : [];
      }),
    await boxOf(frame(app)),
  );
}

async function deal(app: App, size: string, level: number): Promise<string> {
  await app.start();
  await app.press(/^New puzzle/, "More sizes", size, new RegExp(`^${level} star`));
  return `${size.replace("×", "x")} ${await app.afterDealing(() => app.press("Start"))}`;
}

async function paste(app: App, puzzle: string): Promise<void> {
  await app.go("enter");
  await app.paste(puzzle);
  await app.verdict();
}

async function tapIn(app: App, cells: number[], solution: string): Promise<void> {
  const finger = await Finger.on(app);
  for (const cell of cells) for (let tap = 0; tap <= Number(solution[cell]); tap++) await finger.tap(cell);
}

for (const size of ["7×7", "10×14", "20×20"]) {
  test(`a ${size} is played by touch, shared, reopened and kept`, async ({ app, page, browser }) => {
    test.slow();
    const puzzle = await deal(app, size, 2);
    const [{ solution, level }, clues] = [rate(puzzle), cellsOf(puzzle)];
    expect(level).toBe(2);
    const [first, ...rest] = emptyCells(clues);
    await tapIn(app, [first], solution);
    await app.reload();
    await expect.poll(async () => (await app.board())[first]).toBe(solution[first]);

    await app.press("Game menu", /^Share puzzle/);
    const link = await app.sheet.locator(".link").innerText();
    expect(link).toContain("#/p/NL3-");
    await app.press("Close");
    const elsewhere = await browser.newPage();
    await elsewhere.goto(link);
    await expect(elsewhere.getByRole("button", { name: /^New puzzle/ })).toContainText(size);
    const shown = await elsewhere.getByRole("gridcell").allTextContents();
    expect(shown.map((symbol) => symbol || ".").join("")).toBe(clues);
    await elsewhere.close();

    await tapIn(app, rest, solution);
    await expect(app.status).toContainText("Solved");
    await app.press("Favorite", "Review");
    await expect(app.cells).toHaveCount(clues.length);
    await app.go("scores");
    await expect(app.button(size)).toHaveAttribute("aria-pressed", "true");
    await expect(app.button(/^2 stars.*1 solved/)).toBeVisible();
    const backup = await exported(app);
    await page.getByRole("button", { name: /^Erase/ }).click();
    await app.sheet.getByRole("button", { name: /^Erase/ }).click();
    await expect(page.locator(".welcome")).toBeVisible();
    expect(await imported(app, backup)).toMatch(/1 result, 1 favorite/);
  });
}

test("an oblong turns with its entries, and takes input as it is seen", async ({ app, page }) => {
  const puzzle = await deal(app, "6×10", 1);
  const { solution } = rate(puzzle);
  const turn = (cells: string) =>
    [...cells].map((_, at) => cells[(9 - (at % 10)) * 6 + Math.floor(at / 10)]).join("");
  await tapIn(app, emptyCells(cellsOf(puzzle)).slice(0, 5), solution);
  const before = await app.board();
  await app.press(app.say("turn"));
  await expect(page.getByRole("row")).toHaveCount(6);
  expect(await app.board()).toBe(turn(before));
  const box = await boxOf(app.cells.first());
  expect(box.width).toBeCloseTo(box.height, 0);
  await app.press("Hint", "Show why", "Fill in");
  await tapIn(app, emptyCells(await app.board()), turn(solution));
  await expect(app.status).toContainText("Solved");
});

test("a tall board uses a tall phone's height, and a hint does not move it", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await deal(app, "10×14", 3);
  const box = await boxOf(frame(app));
  expect(box.height).toBeGreaterThan(480);
  await app.press("Hint", "Show why");
  expect(await boxOf(frame(app))).toEqual(box);
});

test("an odd grid says its rule, counts by it and has no switch", async ({ app }) => {
  await deal(app, "7×7", 2);
  await expect(app.status).toContainText("Each line has three 0s and four 1s");
  await expect(app.button("Swap 0s and 1s")).toBeHidden();
  await app.press("Counts");
  const top = (await app.board()).slice(0, 7);
  const lacks = ["0", "1"].map((digit, ones) => 3 + ones - top.split(digit).length + 1);
  await expect(app.button(/^Row 1 /)).toHaveText(lacks.filter(Boolean).join(""));
  await app.press("Views");
  await expect(app.sheet.locator(".tile")).toHaveCount(8);
  await app.press("Close", "Game menu", "Rules");
  await expect(app.sheet).toContainText("one 1 more than it has 0s");
});

test("a size offers only the levels that it has", async ({ app }) => {
  await app.start();
  await app.press(/^New puzzle/, /^5 stars/, "More sizes", "4×4");
  await expect(app.sheet.locator(".level")).toHaveCount(2);
  expect(rate(`4x4 ${await app.afterDealing(() => app.press("Start"))}`).level).toBe(2);
});

test("two fingers zoom and pan without writing, and a hint brings its line into view", async ({ app }) => {
  const puzzle = await deal(app, "20×20", 1);
  await (await Finger.on(app)).pinch([208, 211], 60);
  expect((await boxOf(app.cells.first())).width).toBeGreaterThan(24);
  const zoomed = await inView(app);
  await (await Finger.on(app)).pan([209, 210], { x: 60, y: 100 });
  const panned = await inView(app);
  expect(panned[0]).toBeLessThan(zoomed[0] - 20);
  expect(await app.board()).toBe(cellsOf(puzzle));

  const cell = panned.filter((at) => cellsOf(puzzle)[at] === ".")[5];
  await (await Finger.on(app)).tap(cell);
  await app.expectCell(cell, /: 0/);
  await app.press("Undo");
  const before = await inView(app);
  await app.press("Hint");
  await expect.poll(async () => (await inView(app)).length).toBe(400);
  await app.press("I see it");
  await expect.poll(() => inView(app)).toEqual(before);
});

test("a wheel and the keys zoom too, and the cursor stays in view", async ({ app, page }) => {
  await deal(app, "20×20", 1);
  await app.cells.nth(399).hover();
  await page.mouse.wheel(0, -400);
  await expect.poll(() => inView(app)).not.toContain(0);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => inView(app)).toContain(1);
  for (const key of "--") await page.keyboard.press(key);
  await expect.poll(async () => (await inView(app)).length).toBe(400);
});

test("a new puzzle of the same size is seen whole", async ({ app }) => {
  await deal(app, "20×20", 1);
  await (await Finger.on(app)).pinch([208, 211], 60);
  await expect.poll(() => inView(app)).not.toContain(0);
  await app.afterDealing(() => app.press(/^New puzzle/, "Start"));
  await expect.poll(async () => (await inView(app)).length).toBe(400);
});

test("the editor takes any shape, and ends its search on a sparse one", async ({ app, page }) => {
  await app.go("enter");
  await app.press("More sizes");
  await page.getByLabel("Columns").selectOption("12");
  await page.getByLabel("Rows").selectOption("18");
  await expect(app.cells).toHaveCount(12 * 18);
  await page.getByLabel("Rows").selectOption("15");
  await expect(app.cells).toHaveCount(15 * 15);
  const slow = readFileSync(path.join(ROOT, "crates/engine/benches/slow-grids.txt"), "utf8");
  await app.paste(slow.trim().split("\n").at(-1) ?? "");
  expect(await app.verdict()).toContain(app.say("verdict-gave-up"));
});

test("an odd grid in letters is turned the right way round, or offered both ways", async ({ app }) => {
  const [puzzle] = generate(9, 2, 1);
  await paste(app, switched(puzzle).replaceAll("0", "O").replaceAll("1", "X"));
  expect(await app.board()).toBe(puzzle);
  await app.press("Paste");
  await app.sheet.getByRole("textbox").fill("O.X.O..X".padEnd(49, "."));
  await app.press("Swap 0s and 1s", "Use this grid");
  expect(await app.board()).toBe("1.0.1..0".padEnd(49, "."));
});

test("of several grids the first is taken, and the others are mentioned", async ({ app }) => {
  const [first, second] = generate("6x10", 1, 1, 2);
  await app.go("enter");
  await app.press("Paste");
  await app.sheet.getByRole("textbox").fill(`${first}\n${second}`);
  await expect(app.sheet).toContainText("The text holds more puzzles");
  await app.press("Use this grid");
  expect(await app.board()).toBe(cellsOf(first));
});

test("an odd grid is read from a photo", async ({ app, page }) => {
  const [clues] = generate(11, 2, 1);
  await app.go("enter");
  await choosePicture(page, await photo(page, { clues }));
  await expect.poll(() => app.board()).toBe(clues);
});
