// Ask a friend: a position as a link, a QR code, a code and a picture.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";

import { type App, expect, test } from "../support/app";
import { choosePicture } from "../support/photos";
import { cellsOf, emptyCells, generate, rate, switched } from "../support/puzzles";
import { withSigns } from "../support/signs";

/** Writes two right digits and a wrong one, and opens Ask a friend. Returns the board. */
async function getStuck(app: App, puzzle: string): Promise<string> {
  await app.open(puzzle);
  if (puzzle.includes("across")) await app.press("Got it");
  const [{ solution }, [first, second, third]] = [rate(puzzle), emptyCells(cellsOf(puzzle))];
  for (const cell of [first, second]) await app.write(cell, solution[cell]);
  await app.write(third, switched(solution[third]));
  const board = await app.board();
  await app.press("Game menu", /^Ask a friend/);
  return board;
}

for (const [kind, puzzle] of [
  ["a plain", generate(8, 3, 1)[0]],
  ["a signed", withSigns(6, 3, 1)],
]) {
  test(`${kind} position's link opens with the digits in place, twice as one game`, async ({
    app,
    browser,
  }) => {
    const board = await getStuck(app, puzzle);
    const link = await app.sheet.locator(".selectable.link").innerText();
    const qr = test.info().outputPath("qr.png");
    await app.sheet.getByRole("img", { name: "The link as a QR code" }).screenshot({ path: qr });
    expect(execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", qr], { encoding: "utf8" }).trim()).toBe(
      link,
    );

    const friend = await app.onAnotherDevice(browser);
    for (let visit = 0; visit < 2; visit++) {
      await friend.page.goto(link);
      await expect.poll(() => friend.board()).toBe(board);
      await expect(friend.page).toHaveURL(/#\/$/);
      expect(await friend.puzzle()).toBe(puzzle);
    }
    await friend.press(/^New puzzle/);
    await expect(friend.button(/^Resume/)).toHaveCount(0);
  });

  test(`${kind} position's picture and code are read back exactly`, async ({ app, page }) => {
    const board = await getStuck(app, puzzle);
    const code = await app.sheet.locator(".selectable.code").innerText();
    const [download] = await Promise.all([page.waitForEvent("download"), app.press("Download")]);
    await app.press("Close");
    await app.follow("Enter");
    await choosePicture(page, await readFile(await download.path()), "image/png");
    await expect.poll(() => app.board()).toBe(board);
    expect(await app.puzzle()).toBe(puzzle);
    await app.press("Clear");
    await app.paste(code);
    await expect.poll(() => app.board()).toBe(board);
    expect(await app.puzzle()).toBe(puzzle);
  });
}

test("Share puzzle keeps the player's digits out until they are asked for", async ({ app }) => {
  await getStuck(app, generate(8, 3, 1)[0]);
  await app.press("Close", "Game menu", /^Share puzzle/);
  await expect(app.sheet.locator(".selectable.code")).toHaveText(/^NL1-/);
  await app.press("With my digits");
  await expect(app.sheet.locator(".selectable.code")).toHaveText(/^NL3-/);
});
