// Each kind of win, and the morning after a daily puzzle.

import { type App, expect, test } from "../support/app";
import { EASY, rate } from "../support/puzzles";

/** Solves the game on screen in this many seconds by the page's clock. */
async function solveIn(app: App, seconds: number): Promise<void> {
  await app.page.clock.runFor(seconds * 1_000);
  await app.solve();
}

test("a first time, a best, the usual time, and then the next level", async ({ app, page }) => {
  await page.clock.install();
  await app.start();
  await app.newPuzzle(8, 1);
  await solveIn(app, 60);
  await expect(app.result).toContainText(/A time to beat\s*1:0\d · no hints.*Your first Easy 8×8/s);
  await app.afterDealing(() => app.press("Next puzzle"));
  await solveIn(app, 30);
  await expect(app.result).toContainText(/A new best.*was 1:0\d/s);
  await expect(app.button(/^Try/)).toHaveCount(0);
  await app.afterDealing(() => app.press("Next puzzle"));
  await solveIn(app, 90);
  await expect(app.button("Try ★★ Medium")).toBeFocused();

  await app.afterDealing(() => app.press("Next puzzle"));
  await solveIn(app, 40);
  await expect(app.result).toContainText(/^Solved.*\d+ s faster than usual/s);
  await app.go("scores");
  await expect(app.button(/^1 star/)).toContainText(/0:5\d usual\s*0:3\d best/);
  await expect(page.locator(".figures")).toContainText(/[45] min played/);
});

test("the next level is dealt at the same size, and remembered", async ({ app }) => {
  await app.start();
  for (let solved = 0; solved < 3; solved++) {
    await app.newPuzzle(8, 2);
    await app.solve();
  }
  const clues = await app.afterDealing(() => app.press("Try ★★★ Tricky"));
  expect([clues.length, rate(clues).level]).toEqual([64, 3]);
  await app.press(/^New puzzle/);
  await expect(app.button(/^3 stars/)).toHaveAttribute("aria-pressed", "true");
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`a rare find becomes its tile, with motion set to ${reducedMotion}`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion });
    await app.start();
    const { family, family_size } = rate(await app.newPuzzle(6, 1, "Rare"));
    await app.solve();
    await expect(app.result).toContainText(/A rare find.*1 of 11 collected/s);
    const turning = reducedMotion === "reduce" ? "none" : "turn-onto-itself";
    await expect(page.getByRole("grid")).toHaveCSS("animation-name", turning);

    await app.press("See its family");
    await expect(app.sheet.locator(".tiles .thumb")).toHaveCount(family_size);
    const drawn = await app.sheet
      .locator(".thumb .one")
      .first()
      .evaluate((ones: SVGPathElement) => {
        const middle = (at: number) => new DOMPoint((at % 6) + 0.5, Math.floor(at / 6));
        return Array.from({ length: 36 }, (_, at) => Number(ones.isPointInStroke(middle(at)))).join("");
      });
    expect(drawn).toBe(family);
    await app.go("collection");
    await expect(app.button(/^Your newest find/)).toBeInViewport();
  });
}

test("a hinted solve says no more than that, and the next of its family says so", async ({ app }) => {
  await app.open(EASY);
  await app.press("Hint", "I see it");
  await app.solve();
  await expect(app.result).toHaveText(/^Solved\s*0:\d\d · 1 hint\s*No stalls[^.]*\.$/);
  await app.open(`.${rate(EASY).solution.slice(1)}`);
  await app.solve();
  await expect(app.result).toContainText(/met this one before.*with 1 hint at ☆/s);
});

test.describe("a daily puzzle", () => {
  test.use({ timezoneId: "Europe/Amsterdam" });

  test("wins with its day, week and streak, and the next morning there is a new one", async ({
    app,
    page,
  }) => {
    await page.clock.install({ time: "2027-05-31T20:00:00+02:00" });
    await app.start();
    const tab = page.getByRole("link", { name: "Daily", exact: true });
    await expect(tab).toHaveAccessibleDescription("Today’s daily puzzle is waiting.");
    await tab.click();
    await app.afterDealing(() => app.press("Play today’s puzzle"));
    await expect(app.button(/^New puzzle/)).toContainText("Daily, Mon 31 May");
    await app.solve();
    await expect(app.result).toContainText(/Monday solved.*1 day in a row/s);
    await expect(tab).toHaveAccessibleDescription("");
    await tab.click();
    await expect(page.getByRole("heading", { name: "May 2027" })).toBeVisible();

    await app.setVisible(false);
    await page.clock.setSystemTime("2027-06-01T07:00:00+02:00");
    await app.setVisible(true);
    await expect(page.getByRole("heading", { name: "June 2027" })).toBeVisible();
    await app.go();
    await app.reload();
    await expect(tab).toHaveAccessibleDescription(/waiting/);
    await app.afterDealing(() => app.press("Play it"));
    await app.fill(1);
    await app.newPuzzle(6, 1);
    await app.afterDealing(() => app.press(/^New puzzle/, /^Resume.*Daily, Tue 1 Jun/));
    await app.solve();
    await expect(app.result).toContainText(/Tuesday solved.*2 days in a row/s);
    await expect(app.result.getByRole("img", { name: "2 of this week’s 7 days solved" })).toBeVisible();
    await app.press("Share");
    await expect(app.sheet).toContainText(/no hints\s(🟩+\s)?2 days in a row/u);
    await app.go("scores");
    await expect(app.button(/^Result/).last()).toContainText("Daily, Mon 31 May");
  });
});
