import { type App, cellsShownBy, expect, test } from "../support/app";
import { rareFamilies, storeResults } from "../support/hoard";
import { EASY, generate, rate, switched, turned } from "../support/puzzles";

test("a transformed copy with other clues is one family with two results and one heart", async ({
  app,
  page,
}) => {
  const clues = await app.start();
  await app.press("Favorite");
  await app.solve();
  await expect(app.result).toContainText(/Your first Easy 6×6|A rare find/);

  const other = [...switched(turned(rate(clues).solution))]
    .map((digit, cell) => (cell % 7 ? digit : "."))
    .join("");
  await app.open(other);
  await expect(app.button("Favorite")).toHaveAttribute("aria-pressed", "true");
  await app.solve();
  await expect(app.result).toContainText(/met this one before.*took you 0:\d\d/s);
  await app.press("Game menu", /^Save these clues too/);

  await app.go("scores");
  await expect(page.locator(".figures")).toContainText("2 solved");
  await expect(app.button(/^1 star/)).toContainText("1 solved");
  await expect(page.getByRole("button", { name: "Favorite", pressed: true })).toHaveCount(2);
  await app.go("favorites");
  await expect(page.locator(".favorite")).toHaveCount(1);
  await expect(app.button(/^Play/)).toHaveCount(2);
});

test("the history replays and charts solves, and a replay sets no best", async ({ app, page }) => {
  await page.clock.install();
  const clues = await app.start();
  await page.clock.fastForward(90_000);
  await app.solve();
  await app.go("scores");
  expect(await app.afterDealing(() => app.press(/^Result/, "Replay"))).toBe(clues);
  await app.solve();
  await app.go("scores");
  await expect(app.button(/^1 star/)).toContainText(/2 solved\s*1:3\d best/);
  await expect(app.button(/^Result/).first()).toContainText("Replay");
  await expect(page.getByRole("img", { name: /^Your last 2 times/ })).toBeVisible();
  await app
    .button(/^Result/)
    .last()
    .click();
  await app.press("Share");
  await expect(app.sheet).toContainText("#/p/NL1-");
});

test("a favorite hides its solution until solved, gives new clues, and can be restored", async ({
  app,
  page,
}) => {
  await app.start();
  const clues = await app.newPuzzle(8, 1);
  await app.press("Favorite");
  await app.go("favorites");
  const shownCells = () => cellsShownBy(page.locator(".thumb"));
  expect(await shownCells()).toBe(clues.replaceAll(".", "").length);

  const dug = await app.afterDealing(() => app.press("New clues", /^3 stars/));
  expect(rate(dug)).toMatchObject({ level: 3, family: rate(clues).family });
  await app.solve();
  // The unfinished game of this family is a replay now, so the picture gives nothing away.
  await app.go("favorites");
  await expect.poll(shownCells).toBe(64);
  await app.press("Remove from favorites");
  await expect(page.getByText("No favorites yet")).toBeVisible();
  await app.press("Restore");
  expect(await app.afterDealing(() => app.press(/^Play 8×8/))).toBe(clues);
  await app.reload();
  await expect(app.button("Favorite")).toHaveAttribute("aria-pressed", "true");
});

test("a family that cannot give a level gives the next lower one, and says so", async ({ app }) => {
  await app.open(".010101100110101110010100100110110110010010100111010110011010100");
  await app.press("Favorite");
  await app.go("favorites");
  expect(rate(await app.afterDealing(() => app.press("New clues", /^2 stars/))).level).toBe(1);
  await expect(app.notice).toContainText("no ★★ puzzle");
});

const hiddenTiles = ({ page }: App) => page.locator(".hidden-tile").count();

test("only generated puzzles fill the collection, and all 11 can be found", async ({ app, page }) => {
  await app.start();
  const clues = await app.newPuzzle(6, 1, "Rare");
  await app.open(`.${rate(clues).solution.slice(1)}`);
  await app.solve();
  for (let found = 0; found < 11; found++) {
    await app.go("collection");
    await expect(page.getByText(`You have found ${found} of 11.`)).toBeVisible();
    await expect(app.button("Found family")).toHaveCount(found);
    await expect.poll(() => hiddenTiles(app)).toBe(11 - found);
    await app.afterDealing(() => app.press("Play one I haven’t found"));
    await app.solve();
    await expect(app.result).toContainText(`${found + 1} of 11 collected`);
  }
  await app.go("collection");
  await expect(app.button("Play one I haven’t found")).toBeDisabled();
  await app.button("Found family").first().click();
  await expect(app.sheet).toContainText(/2 members.*half turn.*Your results.*Best: /s);
  await expect(app.sheet.locator(".thumb")).toHaveCount(2);
});

test("of 2,096 found tiles, only those near the screen are drawn", async ({ app, page }) => {
  await app.go("collection");
  await app.press("10×10");
  await expect(page.getByText("0 of 2,096")).toBeVisible();
  await expect.poll(() => hiddenTiles(app), "a row on each shelf").toBe(24);
  await storeResults(app, await rareFamilies(app));
  await app.reload();
  await expect(page.getByText("2,096 of 2,096")).toBeVisible();
  await page.locator("main").evaluate((main) => main.scrollTo(0, main.scrollHeight));
  const tiles = app.button("Found family");
  await expect(tiles.last()).toBeInViewport();
  expect(await tiles.count()).toBeLessThan(400);
});

test.describe("the daily puzzle", () => {
  test.use({ timezoneId: "Europe/Amsterdam" });
  // Its seed is the date's Julian day number, so the native engine must give the same clues.
  const [sunday] = generate(10, 5, 2461493, 1, 16);

  test("counts when its clues come by a link", async ({ app, page }) => {
    await page.clock.install({ time: "2027-03-28T12:00:00+02:00" });
    await app.open(turned(sunday));
    await app.solve();
    await app.go("daily");
    await expect(page.locator(".figure").first()).toHaveText("1 day in a row");
  });

  test("follows the local date through midnight and daylight saving", async ({ app, page }) => {
    await page.clock.install({ time: "2027-03-28T23:58:00+02:00" });
    await app.start();
    await app.go("daily");
    await expect(app.button("Monday 29 March")).toBeDisabled();
    expect(await app.afterDealing(() => app.press("Play today’s puzzle"))).toBe(sunday);
    await app.fill(1);
    await app.go("daily");
    await expect(app.button("Continue today’s puzzle")).toBeVisible();
    await page.clock.fastForward("03:00");
    await expect(page.getByRole("heading", { name: "Monday 29 March" })).toBeVisible();
    await app.press("Sunday 28 March");
    await expect.poll(async () => (await app.board()).split(".").length).toBe(2);
    await app.solve();

    await app.go("daily");
    await expect(page.locator(".figure").first()).toHaveText("1 day in a row");
    expect(await app.afterDealing(() => app.press("Play today’s puzzle"))).toHaveLength(36);
    await app.solve();
    await app.go("daily");
    await expect(page.locator(".figure").first()).toHaveText("2 days in a row");
    await app.press("Share result");
    await expect(app.sheet.locator(".selectable")).toHaveText(
      /^Nuleen daily, 29 Mar 2027\s6×6 ★ in 0:\d\d, no hints\s2 days in a row\s\S+#\/daily$/,
    );
  });
});

test("the heart saves the clues as they are on screen, and its removal is offered for this puzzle only", async ({
  app,
}) => {
  await app.open(EASY);
  await app.press("Turn", "Favorite");
  await app.newPuzzle(8, 1);
  await app.press("Favorite", "Favorite");
  await expect(app.notice).toContainText("Removed from favorites");
  await app.newPuzzle(6, 1);
  await expect(app.notice.filter({ hasText: "Removed from favorites" })).toHaveCount(0);
  await app.go("favorites");
  expect(await app.afterDealing(() => app.press(/^Play/))).toBe(turned(EASY));
});
