// A browser that is killed, and two tabs that act at the same moment.

import { type App, expect, test } from "../support/app";
import { EASY, emptyCells, rate, turned } from "../support/puzzles";
import { loseDatabase, table } from "../support/storage";

/** The most acts that a game in the database has. */
async function actsInDatabase({ page }: App): Promise<number> {
  const games = (await table(page, "games")) as string[];
  return Math.max(...games.map((text) => (JSON.parse(text) as { data: { log: [] } }).data.log.length));
}

test("a move is soon in the database, and outlives the loss of localStorage", async ({ app, page }) => {
  await app.open(EASY);
  await app.write(0, "1");
  await expect.poll(() => actsInDatabase(app)).toBe(2);
  await expect.poll(() => table(page, "games")).toHaveLength(1);
  // As after a kill, which can undo the last seconds of writes to it.
  await page.addInitScript(() => localStorage.clear());
  await app.reload();
  await app.skipWelcome();
  await expect.poll(() => app.board()).toBe(`1${EASY.slice(1)}`);
});

test("a page that hides puts its move in the database without waiting", async ({ app, page }) => {
  // Only the short timers run, so that the wait after a move never ends.
  await page.addInitScript(() => {
    const works = setTimeout;
    Object.assign(window, { setTimeout: (run: () => void, ms = 0) => (ms <= 200 ? works(run, ms) : 0) });
  });
  await app.open(EASY);
  await app.waitUntilStoredOffline();
  await page.keyboard.press("1");
  await app.expectCell(0, /: 1$/);
  await app.setVisible(false);
  await expect.poll(() => actsInDatabase(app)).toBe(1);
});

test("two tabs that make the last move together record one result", async ({ app, page }) => {
  await app.open(EASY);
  await app.fill(1);
  const [last] = emptyCells(await app.board());
  const other = await app.anotherTab();
  await other.start();
  for (const tab of [app, other]) {
    await tab.cells.nth(last).focus();
    // A browser passes on a write a moment later. Here, each tab sees only its own until the end.
    await tab.page.evaluate(() => {
      const seen = new Map<string, string>(Object.entries(localStorage));
      const [get, set] = [
        Reflect.get(Storage.prototype, "getItem"),
        Reflect.get(Storage.prototype, "setItem"),
      ];
      Storage.prototype.getItem = (key) => seen.get(key) ?? null;
      Storage.prototype.setItem = function (key, text) {
        seen.set(key, text);
        set.call(this, key, text);
      };
      addEventListener("passed-on", () => Object.assign(Storage.prototype, { getItem: get, setItem: set }));
    });
  }
  await Promise.all([app, other].map((tab) => tab.page.keyboard.press(rate(EASY).solution[last])));
  for (const tab of [app, other]) {
    await expect(tab.status).toContainText("Solved");
    await tab.page.evaluate(() => dispatchEvent(new Event("passed-on")));
    // That is announced once it is written, and so is all that came before it.
    await tab.go("enter");
    await tab.paste(tab === app ? EASY : turned(EASY));
    await tab.savePuzzle("After the solve");
  }
  for (const name of ["results", "solved"] as const)
    await expect.poll(() => table(page, name)).toHaveLength(1);
  for (const tab of [app, other]) {
    await tab.go("scores");
    await expect(tab.button(/^Result/)).toHaveCount(1);
  }
});

test("Erase everything leaves nothing of another tab, not even what that could not write", async ({
  app,
  page,
}) => {
  const other = await app.anotherTab();
  await other.open(EASY);
  await other.waitUntilStoredOffline();
  await loseDatabase(other.page);
  await other.solve();
  await other.press("Favorite");
  await app.go("settings");
  await app.press("Erase everything");
  await other.page.evaluate(() =>
    addEventListener("storage", () => dispatchEvent(new Event("database-back")), true),
  );
  await Promise.all([page.waitForEvent("load"), other.page.waitForEvent("load"), app.press("Erase")]);
  for (const tab of [app, other]) expect(await tab.start()).not.toBe(EASY);
  for (const name of ["results", "solved", "favorites"] as const) expect(await table(page, name)).toEqual([]);
});
