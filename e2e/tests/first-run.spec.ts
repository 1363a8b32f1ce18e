import { expect, test } from "../support/app";
import { EASY, NEEDS_EQUAL_LINES, rate } from "../support/puzzles";

test("a first run shows the goal and the rules, once, and no clock runs behind them", async ({
  app,
  page,
  site,
}) => {
  await page.clock.install();
  await page.goto(site.url);
  await expect(page.getByRole("heading", { name: "Nuleen" })).toBeVisible();
  await expect(page.locator("main")).toContainText(/Fill the grid.*Never three.*half 0s.*No two rows/s);
  await app.reload();
  await page.clock.fastForward(60_000);
  await app.press("I know the rules");
  await expect.poll(() => app.clues()).toMatch(/[01]/);
  await expect(app.button(/^Pause/)).toContainText(/0:0\d/);
  await app.reload();
  await expect(app.cells).toHaveCount(36);
  await expect(app.notice).toHaveCount(0);
});

test("a link opens its puzzle at once, and the welcome does not break in later", async ({ app }) => {
  await app.open(EASY);
  await expect(app.notice).toContainText("New here?");
  await app.solve();
  expect(await app.afterDealing(() => app.press("Next puzzle"))).toMatch(/[01]/);
});

test("the tutorial teaches each rule, and coaches a pair, a gap and a count", async ({ app, page, site }) => {
  await page.goto(site.url);
  await app.press("Show me");
  const cell = page.locator(".active .target");
  for (const [complaint, taps] of [
    ["three 0s together", 1],
    ["too many 0s", 1],
    ["is the same as row", 2],
  ] as const) {
    await expect(page.locator(".example .title")).toHaveText(["Right", "Wrong"]);
    await cell.click({ clickCount: taps });
    await expect(app.status).toContainText(complaint);
    await expect(app.button("Next")).toBeHidden();
    await cell.click({ clickCount: taps });
    await expect(app.status).toContainText("Right");
    await app.press("Next");
  }

  await expect(app.status).toContainText("find a pair");
  const { solution } = rate(await app.clues());
  await app.write(1, "1");
  await expect(app.status).toContainText("That cell is not a 1");
  const fillRinged = async (): Promise<void> => {
    await app.press("Show me a cell");
    const ringed = Number(await cell.first().getAttribute("data-cell"));
    await app.write(ringed, solution[ringed]);
  };
  for (const next of ["its other end", "find a gap", "The same move", "count", "Now finish it"]) {
    await fillRinged();
    await expect(app.status).toContainText(next);
  }
  await app.fill();
  await expect(app.status).toContainText("You solved it");
  await page.getByRole("link", { name: "Start playing" }).click();
  await expect(app.status).toContainText("There is an easy move");
  await app.go("learn");
  await expect(page.getByRole("link", { name: /^Tutorial/ })).toContainText("Done");
});

test("the rules are in the game menu, and are that game's", async ({ app }) => {
  await app.open(EASY);
  await app.press("Game menu", "Rules");
  await expect(app.sheet).toContainText(/No two rows the same.*the local rules.*Pair.*Gap.*Count/s);
  await app.press("Close");
  await app.go("enter");
  await app.paste(NEEDS_EQUAL_LINES);
  await app.press("Allow equal lines", "Play", "Game menu", "Rules");
  await expect(app.sheet).toContainText("may be the same");
});

test.describe("on a touch phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("there is no keyboard help", async ({ app }) => {
    await app.start();
    await app.press("Game menu");
    await expect(app.button("Rules", app.sheet)).toBeVisible();
    await expect(app.button("Keyboard shortcuts")).toHaveCount(0);
  });
});
