// Nothing that the player has entered goes away.

import { type App, expect, test } from "../support/app";
import { Finger } from "../support/finger";
import { EASY, emptyCells, generate, rate, withDigit } from "../support/puzzles";

async function leaveEditorBy(app: App, button: string): Promise<void> {
  await app.verdict();
  await app.press(button);
  await expect(app.page.locator(".play")).toBeVisible();
}

test("Next step gives the hint for the game as it stands", async ({ app }) => {
  await app.go("enter");
  await app.paste(EASY);
  await leaveEditorBy(app, "Play");
  await app.fill(5);
  const played = await app.board();
  await app.follow("Enter");
  await leaveEditorBy(app, "Next step");
  await expect(app.hint).toBeVisible();
  expect(await app.board()).toBe(played);
});

test("Play takes the player's digits along, and a game that went another way is kept too", async ({
  app,
}) => {
  const [{ solution }, [first, second, third]] = [rate(EASY), emptyCells(EASY)];
  await app.go("enter");
  await app.paste(EASY);
  await app.press("Add my own digits", solution[first]);
  await leaveEditorBy(app, "Play");
  const copied = withDigit(EASY, first, solution[first]);
  expect(await app.board()).toBe(copied);

  await app.write(third, solution[third]);
  await app.follow("Enter");
  await app.press(solution[second]);
  await leaveEditorBy(app, "Play");
  expect(await app.board()).toBe(withDigit(copied, second, solution[second]));
  await expect(app.notice).toContainText("kept under New puzzle");
  await app.afterDealing(() => app.press(/^New puzzle/, /^Resume.*Entered/));
  expect(await app.board()).toBe(withDigit(copied, third, solution[third]));
});

test("typing keeps its place through Undo, another tab and a restart", async ({ app }) => {
  await app.go("enter");
  await app.press("0", "1", "1", "Undo", "0", "Skip");
  await app.follow("Daily");
  await app.follow("Enter");
  await app.press("1", "Skip", "Skip");
  await app.reload();
  await expect(app.cells.nth(7)).toHaveCSS("outline-style", "solid");
  await app.press("1");
  expect(await app.board()).toBe("010.1..1".padEnd(36, "."));
});

test("two taps on a lit heart in Scores keep the favorite's other clues", async ({ app, page }) => {
  const [first] = emptyCells(EASY);
  await app.open(EASY);
  await app.press("Favorite");
  await app.open(withDigit(EASY, first, rate(EASY).solution[first]));
  await app.press("Game menu", /^Save these clues too/);
  await app.solve();
  await app.go("scores");
  await app.press("Favorite", "Favorite");
  await expect(app.button("Favorite")).toHaveAttribute("aria-pressed", "true");
  await app.go("favorites");
  await expect(page.locator(".favorite").getByRole("button", { name: /^Play/ })).toHaveCount(2);
});

test("Go back keeps a right digit that a later tap made wrong", async ({ app, page }) => {
  const [clues] = generate(6, 1, 1);
  const zero = emptyCells(clues).find((cell) => rate(clues).solution[cell] === "0") ?? NaN;
  await page.clock.install();
  await app.open(clues);
  await app.cells.nth(zero).click();
  await page.clock.fastForward(5_000);
  await app.cells.nth(zero).click();
  await app.press("Hint", "Show where", "Go back");
  expect(await app.board()).toBe(withDigit(clues, zero, "0"));
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  for (const input of ["Tap to cycle", "Pick, then tap"]) {
    test(`a pinch writes nothing with ${input}, and the next tap does`, async ({ app }) => {
      await app.open(EASY);
      await app.choose(input);
      const finger = await Finger.on(app);
      await finger.pinch([2, 3], 20);
      await finger.pinch([2, 3], 70);
      await finger.tap(0);
      await expect.poll(() => app.board()).toBe(withDigit(EASY, 0, "0"));
    });
  }
});
