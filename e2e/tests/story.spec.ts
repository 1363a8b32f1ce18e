// The stalls of a solve: in the win, the review and the shared result. And the gold mark.

import { type App, cellsShownBy, expect, test } from "../support/app";
import { emptyCells, hintsFor, switched } from "../support/puzzles";

test.use({ timezoneId: "Europe/Amsterdam" });

const SATURDAY = "2027-05-29T20:00:00+02:00";

type AtStall = (cell: number, digit: string) => Promise<void>;

/** Solves the game by the command line's hints. Returns the position of each stall. */
async function solveStepByStep(app: App, atStalls: AtStall[]): Promise<string[]> {
  const hints = hintsFor(await app.clues());
  const isEasy = (at: number) => at < 0 || /^(pair|gap|count)/i.test(hints[at].words);
  const stalls = [];
  for (const [at, { position }] of hints.slice(0, -1).entries()) {
    const next = hints[at + 1].position;
    const cells = emptyCells(position).filter((cell) => next[cell] !== ".");
    if (!isEasy(at) && isEasy(at - 1)) {
      await expect(app.status).toContainText("The local rules have run out");
      await atStalls[stalls.push(position) - 1]?.(cells[0], next[cells[0]]);
    }
    for (const cell of cells) await type(app, cell, next[cell]);
  }
  await app.solve();
  return stalls;
}

async function type(app: App, cell: number, digit: string): Promise<void> {
  await app.cells.nth(cell).focus();
  await app.page.keyboard.press(digit);
}

async function playToday(app: App): Promise<void> {
  await app.follow("Daily");
  await app.afterDealing(() => app.press("Play today’s puzzle"));
}

test("each stall has its time, its square and its place in the review", async ({ app, page }) => {
  await page.clock.install({ time: SATURDAY });
  await app.start();
  await playToday(app);
  const stalls = await solveStepByStep(app, [
    () => page.clock.fastForward(60_000),
    async (cell, digit) => {
      await type(app, cell, switched(digit));
      await page.clock.fastForward(120_000);
      await app.press("Undo");
    },
    () => app.press("Hint", "I see it"),
  ]);
  const links = app.result.getByRole("link");
  await expect(links).toHaveCount(stalls.length);
  await expect(links.nth(0)).toHaveText(/^1:0\d unaided$/);
  await expect(links.nth(1)).toHaveText(/^2:0\d after a slip$/);
  await expect(links.nth(2)).toHaveText(/^0:0\d with help$/);
  await expect(links.last()).toBeInViewport({ ratio: 1 });

  const squares = `🟩🟨🟦${"🟩".repeat(stalls.length - 3)}`;
  const shared = new RegExp(
    `^Nuleen daily, 29 May 2027\\s10×10 ★★★★ in 3:\\d\\d, 1 hint\\s${squares}\\s1 day in a row\\s\\S+#/daily$`,
  );
  await app.press("Share");
  await expect(app.sheet.locator(".selectable")).toHaveText(shared);
  await app.press("Close");
  await links.nth(1).click();
  await expect(app.status).toContainText(/Stall 2: 2:0\d, after a slip/);
  await expect.poll(() => app.board()).toBe(stalls[1]);

  await app.go();
  await app.afterDealing(() => app.press("Next puzzle"));
  await app.reload();
  await app.follow("Daily");
  await expect(app.button("Saturday 29 May, solved")).toBeVisible();
  await app.press("Share result");
  await expect(app.sheet.locator(".selectable")).toHaveText(shared);
  await app.sheet.getByRole("link", { name: /^Stall 3/ }).click();
  await expect.poll(() => app.board()).toBe(stalls[2]);
});

test("gold is for a daily solved on its own day", async ({ app, page }) => {
  await page.clock.install({ time: "2027-06-01T23:00:00+02:00" });
  await app.start();
  await playToday(app);
  await app.solve();
  await expect(app.result.locator(".week .gold")).toHaveText(["T"]);
  await app.follow("Daily");
  await app.afterDealing(() => app.press("Previous month", "Monday 31 May"));
  await app.solve();
  await expect(app.result.locator(".week .solved")).toHaveText(["M", "T"]);
  await expect(app.result.locator(".week .gold")).toHaveText(["T"]);

  await app.follow("Daily");
  await expect(app.button("Tuesday 1 June, solved, gold")).toHaveCSS("background-color", "rgb(242, 168, 29)");
  await expect(page.locator(".figure")).toHaveText(["2 days in a row", "1 gold day", "2 solved"]);
});

test("Daily and Mine show the day's board as it stands, and live figures", async ({ app, page }) => {
  const shown = () => cellsShownBy(page.locator("main .thumb").first());
  await page.clock.install({ time: "2027-05-31T20:00:00+02:00" });
  await app.start();
  await app.follow("Daily");
  const clues = await shown();
  await playToday(app);
  expect(emptyCells(await app.clues())).toHaveLength(36 - clues);
  await app.fill(5);
  for (const tab of ["Daily", "Mine"]) await app.follow(tab).then(() => expect.poll(shown).toBe(31));
  await app.follow("Play");
  await app.solve();
  await app.press("Favorite");
  await app.follow("Mine");
  for (const name of [/^Scores 1 solved/, "Daily puzzle 1 day in a row", "Favorites 1 with a heart"])
    await expect(page.getByRole("link", { name })).toBeVisible();
});
