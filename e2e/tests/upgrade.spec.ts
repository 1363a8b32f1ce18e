// From an installed release 2e0515b to this build. What comes before the update must suit that
// release's screens, however ours change.

import { type App, expect, test } from "../support/app";
import { EASY, emptyCells, generate, rate } from "../support/puzzles";
import { withSigns } from "../support/signs";
import { buildOf, DIST, RELEASED } from "../support/site";

const NAME = "Café <b>crème</b>";

async function openInRelease(app: App, route: string): Promise<void> {
  await app.page.goto(`${app.site.url}#/${route}`);
}

/** Opens a puzzle, writes the first digits of its solution, and returns the board. */
async function play(app: App, clues: string, moves = Infinity): Promise<string> {
  await openInRelease(app, `p/${clues}`);
  await expect.poll(() => app.clues()).toBe(clues);
  const { solution } = rate(clues);
  for (const cell of emptyCells(clues).slice(0, moves)) await app.write(cell, solution[cell]);
  return app.board();
}

test("an installed 2e0515b updates to this build with all its data", async ({ app, page, site }) => {
  test.slow();
  const [[solved], [waiting], [onScreen]] = [generate(6, 1, 1), generate(8, 2, 1), generate(10, 3, 1)];
  const draft = `1${EASY.slice(1)}`;
  const boards = { waiting: "", onScreen: "" };

  await test.step("play in the release", async () => {
    site.folder = RELEASED;
    await play(app, solved);
    await expect(app.status).toContainText("Solved");
    await app.press("Favorite");
    await app.waitUntilStoredOffline();

    await openInRelease(app, "enter");
    await app.press("Paste");
    await app.sheet.getByRole("textbox").fill(EASY);
    await app.press("Use this grid");
    await app.savePuzzle(NAME);
    await app.write(0, "1");

    await openInRelease(app, "settings");
    await app.press("Dark");
    boards.waiting = await play(app, waiting, 3);
    boards.onScreen = await play(app, onScreen, 2);
    await expect(page.locator("html")).toHaveAttribute("data-build", buildOf(RELEASED));
  });

  await test.step("take the update, and go offline", async () => {
    expect(buildOf(DIST)).not.toBe(buildOf(RELEASED));
    site.folder = DIST;
    await page.reload();
    await expect(app.notice).toContainText("A new version");
    await app.waitUntilStoredOffline();
    await site.stop();
    await app.press("Update");
    await expect(page.locator("html[data-offline]")).toHaveAttribute("data-build", buildOf(DIST));
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(buildOf(DIST))]);
  });

  await test.step("the games are there, with their history", async () => {
    await expect.poll(() => app.board()).toBe(boards.onScreen);
    await app.press("Undo", "Undo");
    await expect.poll(() => app.board()).toBe(onScreen);
    await app.press("Redo", "Redo", /^New puzzle/, /^Resume 8×8/);
    await expect.poll(() => app.board()).toBe(boards.waiting);
    await app.reload();
    await app.press(/^New puzzle/);
    await expect(app.button(/^Resume 10×10/)).toHaveCount(1);
    await app.press(/^Resume 10×10/);
    await expect.poll(() => app.board()).toBe(boards.onScreen);
  });

  await test.step("so are the result, the favorite, the own puzzle, the draft and the setting", async () => {
    await app.go("scores");
    await expect(app.button(/^Result/)).toHaveCount(1);
    await app.go("favorites");
    expect(await app.afterDealing(() => app.press(/^Play 6×6/))).toBe(solved);
    await app.go("enter");
    await expect.poll(() => app.board()).toBe(draft);
    expect(await app.afterDealing(() => app.press(`Play ${NAME}`))).toBe(EASY);
    await app.go("settings");
    await expect(app.button("Dark")).toHaveAttribute("aria-pressed", "true");
  });

  await test.step("the release's second copy of the results is gone", async () => {
    const tables = await page.evaluate(async () => {
      const opening = indexedDB.open("nuleen");
      await new Promise((opened) => (opening.onsuccess = opened));
      return [...opening.result.objectStoreNames];
    });
    expect(tables).toContain("results");
    expect(tables).not.toContain("digest");
  });
});

test("2e0515b refuses a link to a new shape, and does not misread it", async ({ app, page, site }) => {
  site.folder = RELEASED;
  await openInRelease(app, "p/NL3-442Y24EJSN");
  await expect(page.getByText(/newer version of Nuleen/)).toBeVisible();
});

test("2e0515b refuses a link and a backup with signs", async ({ app, browser, page, site }) => {
  await app.open(withSigns(6, 2, 1));
  await app.press("Got it", "Favorite", "Game menu", /^Share puzzle/);
  const link = await app.sheet.locator(".selectable.link").innerText();
  await app.go("settings");
  await app.press("Export backup");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Download")]);

  site.folder = RELEASED;
  const old = await app.onAnotherDevice(browser);
  await old.page.goto(link);
  await expect(old.page.getByText(/newer version of Nuleen/)).toBeVisible();
  await openInRelease(old, "settings");
  await old.page.locator("input[type=file]").setInputFiles(await download.path());
  await expect(old.page.getByText(/backup is from a newer Nuleen/)).toBeVisible();
});
