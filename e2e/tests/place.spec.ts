// The player never loses their place.

import { type App, expect, test } from "../support/app";
import { EASY, generate } from "../support/puzzles";

async function expectBackTo(app: App, address: RegExp): Promise<void> {
  await app.follow("Back");
  await expect(app.page).toHaveURL(address);
}

test("a back arrow returns to where the player came from", async ({ app, page }) => {
  await app.open(EASY);
  await app.press("Hint");
  await app.follow("Lesson");
  await expect(page.getByRole("heading", { name: "How to spot it" })).toBeVisible();
  await app.reload();
  await expectBackTo(app, /#\/$/);

  await app.solve();
  await app.press("Review");
  await app
    .button(/^Drill/)
    .first()
    .click();
  await expectBackTo(app, /review/);

  await app.follow("Mine");
  await app.follow(/^Scores/);
  await app.press(/^Result/);
  await app.follow("Review");
  await expectBackTo(app, /#\/scores$/);

  await app.follow("Learn");
  await app.follow(/^Tutorial/);
  await expectBackTo(app, /#\/learn$/);
});

test("on the first screen, a back arrow leads to its parent and never out of the app", async ({ app }) => {
  await app.go("learn/lesson/gap");
  await expectBackTo(app, /#\/learn$/);
});

for (const wayOut of ["Back to the puzzle", "Back", "Play"]) {
  test(`a mistyped address says so, and "${wayOut}" returns to the game`, async ({ app, page }) => {
    await app.open(EASY);
    await app.go("nowhere");
    await expect(page.getByRole("heading", { name: "There is no such page" })).toBeVisible();
    await app.reload();
    await app.follow(wayOut);
    await expect.poll(() => app.clues()).toBe(EASY);
  });
}

test("each tab is one tap away, its title takes the focus, and Rare keeps its size", async ({
  app,
  page,
}) => {
  await app.start();
  await app.go("collection");
  await app.press("8×8");
  for (const [tab, title] of [
    ["Daily", "Daily puzzle"],
    ["Enter", "Enter puzzle"],
    ["Learn", "Learn"],
    ["Play", "Nuleen"],
    ["Mine", "Mine"],
  ]) {
    await app.follow(tab);
    await expect(page.getByRole("heading", { level: 1, name: title })).toBeFocused();
    await expect(page.locator("[aria-current=page]")).toHaveText(tab);
  }
  await app.follow(/^Rare families/);
  await expect(app.button("8×8")).toHaveAttribute("aria-pressed", "true");
});

test("after a solve the keyboard is on Next puzzle, and then on the new board", async ({ app, page }) => {
  await app.open(EASY);
  await app.solve();
  await expect(app.button("Next puzzle")).toBeFocused();
  await app.afterDealing(() => page.keyboard.press("Enter"));
  await expect(app.cells.first()).toBeFocused();
  await expect(app.cells.first()).toHaveCSS("outline-style", "solid");
});

test("one Enter too many on Fill in leaves the win on screen", async ({ app, page }) => {
  await app.open(EASY);
  await app.fill(1);
  await app.button("Hint").focus();
  for (let press = 0; press < 3; press++) await page.keyboard.press("Enter");
  await expect(app.result).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.result).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.locator(".play button:focus")).toBeVisible();
});

test("the focus stays near when its button goes", async ({ app, page }) => {
  const pressByKey = (name: string | RegExp) => app.button(name).press("Enter");
  await page.goto(app.site.url);
  await pressByKey("I know the rules");
  await expect(app.cells.first()).toBeFocused();
  await app.open(EASY);
  await app.write(2, "0");
  await pressByKey(/^Pause/);
  await pressByKey("Continue");
  await expect(app.cells.nth(2)).toBeFocused();
  await app.press("Pencil");
  await app.write(3, "0");
  await pressByKey("Drop pencil marks");
  await expect(page.locator(".status-row")).toBeFocused();
});

test("Edit brings the board into view, and Return under a new name keeps both puzzles", async ({
  app,
  page,
}) => {
  await app.go("enter");
  await app.paste(EASY);
  await app.savePuzzle("First");
  await app.press("Clear", "Edit First");
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  await app.write(0, "1");
  await app.savePuzzle("Second");
  await expect(page.locator(".name")).toHaveText(["Second", "First"]);
  await app.write(1, "0");
  await app.savePuzzle("Second");
  await expect(page.locator(".name")).toHaveText(["Second", "First"]);
});

test("default names do not repeat", async ({ app, page }) => {
  await app.go("enter");
  for (const [index, clues] of generate(6, 1, 1, 3).entries()) {
    if (index === 2) await app.press("Delete Puzzle 1");
    await app.paste(clues);
    await app.savePuzzle("");
  }
  await expect(page.locator(".name")).toHaveText(["Puzzle 3", "Puzzle 2"]);
});
