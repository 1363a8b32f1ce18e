// 12×12 and 14×14, and the gestures that make their small cells comfortable.

import { expect, test } from "../support/app";
import { Finger } from "../support/finger";
import { emptyCells, generate, HOSTILE, rate } from "../support/puzzles";

test.use({ hasTouch: true });

test("a 14×14 is solved by touch, and is scored and reviewed", async ({ app, page }) => {
  await app.start();
  await app.press(/^New puzzle/, "10×10", "Rare", "14×14");
  await expect(app.button("Rare")).toBeDisabled();
  const clues = await app.afterDealing(() => app.press(/^3 stars/, "Start"));
  const { solution, level } = rate(clues);
  expect([clues.length, level]).toEqual([196, 3]);
  const finger = await Finger.on(app);
  for (const cell of emptyCells(clues))
    for (let tap = 0; tap <= Number(solution[cell]); tap++) await finger.tap(cell);
  await expect(app.result).toBeVisible();
  expect(await app.board()).toBe(solution);
  await app.press("Review");
  await expect(page.getByRole("slider")).toBeVisible();
  await app.go("scores");
  await expect(app.button("14×14")).toHaveAttribute("aria-pressed", "true");
  await expect(app.button(/^3 stars/)).toContainText("1 solved");
});

test("a finger is shown its cell, and slides to another or off the board", async ({ app, page }) => {
  const clues = generate(14, 1, 1)[0];
  await app.open(clues);
  const [finger, loupe] = [await Finger.on(app), page.locator(".loupe")];
  const [first, meant] = emptyCells(clues).filter((cell) => cell > 100);
  await finger.press(first);
  await expect(loupe).toBeInViewport({ ratio: 1 });
  await finger.slideTo(meant);
  expect(await app.board()).toBe(clues);
  await finger.lift();
  const entered = `${clues.slice(0, meant)}0${clues.slice(meant + 1)}`;
  await expect.poll(() => app.board()).toBe(entered);
  await expect(loupe).toHaveCount(0);

  for (const corner of [0, 13, 42, 195]) {
    await finger.press(corner);
    await expect(loupe).toBeInViewport({ ratio: 1 });
    await finger.slideOff();
    await expect(loupe).toHaveCount(0);
    await finger.lift();
  }
  expect(await app.board()).toBe(entered);
});

test("with a digit picked, a slide paints the empty cells as one move", async ({ app, page }) => {
  const clues = generate(12, 1, 1)[0];
  await app.open(clues);
  await app.choose("Pick, then tap");
  await app.press("Write 1");
  const painted = (row: number) =>
    clues.replace(/\./g, (dot, at: number) => (Math.floor(at / 12) === row ? "1" : dot));
  const finger = await Finger.on(app);
  await finger.press(12);
  await finger.slideTo(23);
  await finger.lift();
  await expect.poll(() => app.board()).toBe(painted(1));
  await app.press("Undo");
  expect(await app.board()).toBe(clues);

  await app.cells.nth(36).hover();
  await page.mouse.down();
  await app.cells.nth(47).hover();
  await page.mouse.up();
  await app.cells.nth(100).hover();
  await expect.poll(() => app.board()).toBe(painted(3));
});

test("the editor says when its search reaches the bound", async ({ app }) => {
  await app.go("enter");
  await app.paste(HOSTILE);
  expect(await app.verdict()).toContain("The search reached its limit");
});
