import { readFileSync } from "node:fs";

import { type App, expect, test } from "../support/app";
import { EASY, generate } from "../support/puzzles";
import { fillLocalStorage, fixture, local, loseDatabase, setLocal, table } from "../support/storage";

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
  expect((await local(page, "game.")).join()).toContain(EASY);

  await Promise.all([page.waitForEvent("load"), app.press("Reload")]);
  await expect.poll(() => table(page, "solved")).toHaveLength(1);
  await app.reload();
  await expect(app.button(/^Result/)).toHaveCount(1);
  expect(await table(page, "results")).toHaveLength(1);
});

test("what could not be read or written is made up for when the database is back", async ({ app, page }) => {
  await app.open(EASY);
  await app.waitUntilStoredOffline();
  await table(page, "results", [["earlier", fixture("result")]]);
  await loseDatabase(page);
  await app.setVisible(true);
  await app.press("Favorite");
  await app.go("scores");
  await expect(page.locator("main")).toContainText("This cannot be shown now");

  await page.evaluate(() => dispatchEvent(new Event("database-back")));
  await app.setVisible(true);
  await expect(app.button(/^Result/)).toHaveCount(1);
  await expect(page.getByText("Storage is")).toHaveCount(0);
  expect(await table(page, "favorites")).toHaveLength(1);
});

test("more results than are read at once are all there", async ({ app, page }) => {
  const row = (_: unknown, index: number): [string, string] => [
    `r${index}`,
    fixture("result").replace(/"id":"\w+"/, `"id":"r${index}"`),
  ];
  await app.open(EASY);
  await app.waitUntilStoredOffline();
  await table(page, "results", Array.from({ length: 2100 }, row));
  await app.solve();
  await app.go("scores");
  await app.reload();
  await expect(page.locator(".figures")).toContainText("2,101 solved");
});

test("a lost connection is opened again without troubling the player", async ({ app, page }) => {
  await app.open(EASY);
  await app.waitUntilStoredOffline();
  await loseDatabase(page, 1);
  await app.press("Favorite");
  await expect.poll(() => table(page, "favorites")).toHaveLength(1);
  await expect(page.getByText("Storage is")).toHaveCount(0);
});

/** Goes to a page of the same origin, where the app does not run. */
async function leaveApp({ page, site }: App): Promise<void> {
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(`${site.url}../blank`);
}

async function playOver(app: App, bad: string): Promise<void> {
  const { page } = app;
  await app.start();
  await app.waitUntilStoredOffline();
  await leaveApp(app);
  for (const key of ["settings", "draft", "learning", "game.bad"]) await setLocal(page, key, bad);
  await table(page, "results", [
    ["bad", bad],
    ["good", fixture("result")],
  ]);
  await table(page, "favorites", [[EASY, bad]]);
  await table(page, "puzzles", [["bad", bad]]);
  await app.go();
  await expect(app.notice).toContainText("Some stored");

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
}

test("newer data is reported and kept untouched", async ({ app, page }) => {
  await playOver(app, NEWER);
  await expect(page.locator("main").getByText("from a newer Nuleen")).toHaveCount(7);
  expect((await local(page, "")).filter((value) => value === NEWER)).toHaveLength(4);
  for (const name of ["results", "favorites", "puzzles"] as const)
    expect(await table(page, name)).toContain(NEWER);
});

test("damaged data is reported and set aside, where an export has it, and saving goes on", async ({
  app,
  page,
}) => {
  const damaged = '{"version":1,"da';
  await playOver(app, damaged);
  await expect(page.locator("main").getByText("cannot be read")).toHaveCount(7);
  await app.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.press("Export backup");
  await expect(app.sheet).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Download")]);
  const backup = JSON.parse(readFileSync(await download.path(), "utf8")) as { set_aside: { text: string }[] };
  expect(backup.set_aside.map(({ text }) => text)).toEqual(Array(7).fill(damaged));
  await expect(page.getByText("cannot be read")).toHaveCount(0);
});

test("a database that another version has upgraded is not shown as empty", async ({ app, page }) => {
  await app.start();
  await app.waitUntilStoredOffline();
  await table(page, "results", [["good", fixture("result")]]);
  await page.evaluate(
    () => new Promise((opened) => (indexedDB.open("nuleen", 99).onsuccess = () => opened(true))),
  );
  await app.reload();
  await app.go("scores");
  await expect(app.button(/^Result/)).toHaveCount(1);
});

for (const version of [1, 7]) {
  test(`a database of version ${version} without its tables heals`, async ({ app, page }) => {
    await leaveApp(app);
    await page.evaluate(
      (version) =>
        new Promise((opened) => (indexedDB.open("nuleen", version).onsuccess = () => opened(true))),
      version,
    );
    await app.open(EASY);
    await app.solve();
    await expect.poll(() => table(page, "results")).toHaveLength(1);
    await expect(page.getByText("Storage is")).toHaveCount(0);
  });
}

test("a transaction that never ends is reported, and nothing says saved until it is", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.go("enter");
  await app.waitUntilStoredOffline();
  await app.paste(EASY);
  await app.verdict();
  await page.evaluate(async () => {
    const opening = indexedDB.open("nuleen");
    await new Promise((opened) => (opening.onsuccess = opened));
    const store = opening.result.transaction("puzzles", "readwrite").objectStore("puzzles");
    const hold = () => void (document.title === "let go" || (store.count().onsuccess = hold));
    hold();
  });
  await app.press("Save");
  await app.press("Save");
  await expect(page.locator(".name")).toHaveCount(1);
  await expect(app.notice).toHaveCount(0);
  await page.clock.fastForward(9000);
  await expect(app.notice).toContainText(/Storage is not answering: .*own puzzles/);
  await page.evaluate(() => (document.title = "let go"));
  await expect(app.notice).toContainText("“Puzzle 1” is under Your puzzles.");
  await app.press("Dismiss");
  await expect(page.getByText("Storage is")).toHaveCount(0);
  expect(await table(page, "puzzles")).toHaveLength(1);
});

test("settings and the draft that storage refused are written when it is back", async ({ app, page }) => {
  await app.start();
  await fillLocalStorage(page);
  await app.choose("Dark");
  await app.go("enter");
  await app.cells.first().click();
  await expect(app.notice).toContainText(/Storage is full: .*settings and editor drafts/);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect(app.notice).toHaveCount(0);
  await app.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await app.board()).toBe("0".padEnd(36, "."));
});

test("a game solved with localStorage full stays solved", async ({ app, page }) => {
  await app.open(EASY);
  await app.fill(1);
  await fillLocalStorage(page);
  await app.solve();
  await expect.poll(() => table(page, "results")).toHaveLength(1);
  await app.reload();
  await expect(app.status).toContainText("Solved");
});

test("every started game is kept until the player removes it, and that can be undone", async ({
  app,
  page,
}) => {
  test.slow();
  await app.open(EASY);
  await app.fill(1);
  const nearlySolved = await app.board();
  for (const clues of generate(6, 1, 100, 32)) {
    await app.open(clues);
    await app.cells.nth(clues.indexOf(".")).click();
  }
  await app.reload();
  expect((await local(page, "game.")).length).toBeLessThanOrEqual(12);
  await app.press(/^New puzzle/, "Show more");
  await expect(app.button(/^Resume/)).toHaveCount(32);
  for (const left of [31, 30]) {
    await app.button("Remove game").last().click();
    await expect(app.button(/^Resume/)).toHaveCount(left);
  }
  await app.press("Restore", "Restore");
  await expect(app.button(/^Resume/)).toHaveCount(32);
  await app.press(/^Resume.*35 of 36 cells/);
  await expect.poll(() => app.board()).toBe(nearlySolved);
});

test("with localStorage full, play goes on, and saving resumes when there is room", async ({ app, page }) => {
  await app.open(EASY);
  await fillLocalStorage(page);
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
    IDBObjectStore.prototype.put = () => {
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
