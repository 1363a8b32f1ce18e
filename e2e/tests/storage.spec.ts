import { expect, test } from "../support/app";
import { EASY, generate } from "../support/puzzles";
import { fixture, local, loseDatabase, setLocal, table } from "../support/storage";

const NEWER = '{"version":99,"data":{"from":"the future"}}';

test("a finished game waits in localStorage for the database, and is recorded once", async ({
  app,
  page,
}) => {
  await app.open(EASY);
  await app.waitUntilStoredOffline();
  await loseDatabase(page);
  await app.solve();
  await expect(app.notice).toContainText(/Storage is disconnected: .*results.* not being saved/);
  await app.afterDealing(() => app.press("Next puzzle"));
  await app.go("scores");
  await expect(app.button(/^Result/)).toHaveCount(1);
  const [waiting] = (await local(page, "game.")).filter((game) => game.includes(EASY));

  await Promise.all([page.waitForEvent("load"), app.press("Reload")]);
  await expect.poll(async () => (await local(page, "game.")).join()).not.toContain(EASY);
  // As if the app had been ended between recording the game and removing it.
  await setLocal(page, `game.${/"id":"(\w+)"/.exec(waiting)?.[1]}`, waiting);
  await app.reload();
  await expect.poll(async () => (await local(page, "game.")).join()).not.toContain(EASY);
  expect(await table(page, "results")).toHaveLength(1);
  await expect(app.button(/^Result/)).toHaveCount(1);
});

test("what could not be read or written is made up for when the database is back", async ({ app, page }) => {
  await app.open(EASY);
  await app.waitUntilStoredOffline();
  await table(page, "results", [["earlier", fixture("result")]]);
  await loseDatabase(page);
  await app.press("Favorite");
  await app.go("scores");
  await expect(page.locator("main")).toContainText("This cannot be shown now");

  await page.evaluate(() => dispatchEvent(new Event("database-back")));
  await app.setVisible(true);
  await expect(app.button(/^Result/)).toHaveCount(1);
  await expect(page.getByText("Storage is")).toHaveCount(0);
  expect(await table(page, "favorites")).toHaveLength(1);
});

test("the digest of many results follows their table", async ({ app, page }) => {
  const rows = (from: number, count: number) =>
    Array.from({ length: count }, (_, n): [string, string] => [
      `r${from + n}`,
      fixture("result").replace(/"id":"\w+"/, `"id":"r${from + n}"`),
    ]);
  const expectSolves = async (count: string) => {
    await app.go("scores");
    await app.reload();
    await expect(page.locator(".figures")).toContainText(`${count} solved`);
  };
  await app.open(EASY);
  await app.waitUntilStoredOffline();
  await table(page, "results", rows(0, 1200));
  await expectSolves("1,200");
  await app.go();
  await app.solve();
  await expect.poll(() => table(page, "digest")).toHaveLength(2);
  await expectSolves("1,201");
  await table(page, "results", rows(1200, 1));
  await expectSolves("1,202");
  await table(page, "digest", [["", [1, 2, 3]]]);
  await expectSolves("1,202");
});

test("a lost connection is opened again without troubling the player", async ({ app, page }) => {
  await app.open(EASY);
  await app.waitUntilStoredOffline();
  await loseDatabase(page, 1);
  await app.press("Favorite");
  await expect.poll(() => table(page, "favorites")).toHaveLength(1);
  await expect(page.getByText("Storage is")).toHaveCount(0);
});

for (const [kind, bad, said] of [
  ["damaged", '{"version":1,"da', "cannot be read"],
  ["newer", NEWER, "from a newer Nuleen"],
]) {
  test(`${kind} data is reported and kept untouched`, async ({ app, page }) => {
    await app.start();
    await app.waitUntilStoredOffline();
    for (const key of ["settings", "draft", "learning", "game.bad"]) await setLocal(page, key, bad);
    await table(page, "results", [
      ["bad", bad],
      ["good", fixture("result")],
    ]);
    await table(page, "favorites", [[EASY, bad]]);
    await table(page, "puzzles", [["bad", bad]]);
    await app.reload();
    await expect(app.notice).toContainText(said);

    await app.open(EASY);
    await app.press("Favorite");
    await app.solve();
    await app.choose("Dark");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await app.go("enter");
    await app.cells.first().click();
    await app.go("scores");
    await expect(app.button(/^Result/)).toHaveCount(2);
    await app.go("settings");
    await expect(page.locator("main").getByText(said)).toHaveCount(7);
    expect((await local(page, "")).filter((value) => value === bad)).toHaveLength(4);
    for (const name of ["results", "favorites", "puzzles"] as const)
      expect(await table(page, name)).toContain(bad);
  });
}

test("a database of a newer version is reported, not shown as empty", async ({ app, page }) => {
  await app.start();
  await app.waitUntilStoredOffline();
  await page.evaluate(
    () => new Promise((opened) => (indexedDB.open("nuleen", 2).onsuccess = () => opened(true))),
  );
  await app.go("scores");
  await expect(page.locator("main")).toContainText("results are from a newer Nuleen");
  await expect(page.getByText("No solves yet")).toHaveCount(0);
});

test("with localStorage full, play goes on, and saving resumes when there is room", async ({ app, page }) => {
  await app.open(EASY);
  await page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // That much does not fit.
      }
    }
  });
  await app.write(0, "1");
  await expect(app.notice).toContainText("Storage is full: games are not being saved.");
  await app.newPuzzle(6, 1);
  await app.press(/^New puzzle/, /^Resume/);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await app.write(1, "0");
  await expect(page.getByText(/games.* are not being saved/)).toHaveCount(0);
  await app.reload();
  expect(await app.board()).toBe(`10${EASY.slice(2)}`);
});

test("with the database full, the result is kept for later", async ({ app, page, context, site }) => {
  await app.open(EASY);
  await app.waitUntilStoredOffline();
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    };
  });
  await app.solve();
  await expect(app.notice).toContainText("Storage is full: results are not being saved.");
  await page.close();
  const later = await context.newPage();
  await later.goto(`${site.url}#/scores`);
  await expect(app.button(/^Result/, later)).toHaveCount(1);
  await expect.poll(() => table(later, "results")).toHaveLength(1);
});

test("with all storage blocked, play goes on and the player is told", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  await app.start();
  await expect(app.notice).toContainText(/Storage is blocked: .*games.* are not being saved/);
  await app.press("Dismiss", /^New puzzle/, "8×8", "Rare", "Start");
  await expect(app.cells).toHaveCount(64);
  await app.solve();
  await app.go("scores");
  await expect(app.button(/^Result/)).toHaveCount(1);
});

test("two tabs keep each other's moves, games, results and settings", async ({ app, page }) => {
  await app.open(EASY);
  const other = await app.anotherTab();
  // A tab that the browser has frozen hears no events, and must still not undo the other's work.
  await other.page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation(), true),
  );
  await other.start();
  await app.write(0, "1");
  await other.write(1, "0");
  await expect.poll(() => app.board()).toBe(`10${EASY.slice(2)}`);
  await app.choose("Dark");
  await other.choose("Show the clock");

  const [second] = generate(6, 1, 5);
  await other.open(second);
  await Promise.all([app.reload(), other.reload()]);
  expect([await app.board(), await other.board()]).toEqual([`10${EASY.slice(2)}`, second]);
  expect((await local(page, "settings"))[0]).toMatch(/"dark".*"show_clock":false/);
  await app.solve();
  await app.go("scores");
  await other.solve();
  await expect(app.button(/^Result/)).toHaveCount(2);
  expect(await table(page, "results")).toHaveLength(2);
});
