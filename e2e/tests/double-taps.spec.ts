// A second tap must not press whatever has taken the first one's place.

import { type App, expect, test } from "../support/app";
import { EASY, generate } from "../support/puzzles";

async function expectNoHintTaken(app: App): Promise<void> {
  await expect(app.hint).toHaveCount(0);
  await app.solve();
  await expect(app.result).toContainText("no hints");
}

test("Next puzzle and Resume take no hint", async ({ app }) => {
  await app.open(generate(6, 1, 2)[0]);
  await app.open(EASY);
  await app.solve();
  await app.afterDealing(() => app.tapFast(app.button("Next puzzle")));
  await expectNoHintTaken(app);
  await app.press(/^New puzzle/);
  await app.afterDealing(() => app.tapFast(app.button(/^Resume/)));
  await expect(app.sheet).toHaveCount(0);
  await expectNoHintTaken(app);
});

test("the last Fill in shows the result", async ({ app }) => {
  await app.open(EASY);
  await app.fill(1);
  await app.press("Hint", "Show why");
  await app.tapFast(app.button("Fill in"), 3);
  await expect(app.result).toBeVisible();
  expect(await app.clues()).toBe(EASY);
});

test("I see it undoes nothing, and Continue writes nothing", async ({ app }) => {
  await app.open(EASY);
  await app.write(0, "1");
  await app.press("Hint");
  await app.tapFast(app.button("I see it"));
  await app.press(/^Pause/);
  await app.tapFast(app.button("Continue"));
  expect(await app.board()).toBe(`1${EASY.slice(1)}`);
});

test("fast taps on a cell, Undo and Hint each count", async ({ app }) => {
  await app.open(EASY);
  await app.tapFast(app.cells.first());
  await app.write(1, "0");
  await app.write(2, "1");
  expect(await app.board()).toBe(`101${EASY.slice(3)}`);
  await app.tapFast(app.button("Undo"), 3);
  expect(await app.board()).toBe(EASY);
  await app.tapFast(app.button("Hint"), 3);
  await expect(app.hint).toHaveCount(0);
  expect(await app.board()).not.toBe(EASY);
});

test("Show me keeps its explanation", async ({ app, page }) => {
  await app.go("learn/drill/pair");
  await expect.poll(() => app.board()).toMatch(/[01]/);
  await app.tapFast(app.button("Show me"));
  await expect(page.locator(".reasoning")).toBeVisible();
});

test("Add a clue ends in the editor, and Save opens no tab", async ({ app, page }) => {
  await app.go("enter");
  await app.verdict();
  // With the first clue, the button moves up into the place of Photo and Paste.
  await app.press("Add a clue");
  await app.verdict();
  await app.tapFast(app.button("Add a clue"), 25);
  expect(await app.verdict()).toContain("One solution");
  await app.press("Save");
  await app.tapFast(app.button("Save", app.sheet));
  await expect(page).toHaveURL(/#\/enter$/);
  await expect(page.locator(".name")).toHaveCount(1);
});

test("Delete removes one own puzzle, and every removal can be restored", async ({ app, page }) => {
  await app.go("enter");
  for (const [index, clues] of generate(6, 1, 1, 3).entries()) {
    await app.paste(clues);
    await app.savePuzzle(`No. ${index}`);
  }
  await app.tapFast(app.button("Delete No. 2"));
  await expect(page.locator(".name")).toHaveText(["No. 1", "No. 0"]);
  await app.press("Delete No. 0", "Restore", "Restore");
  await expect(page.locator(".name")).toHaveText(["No. 2", "No. 1", "No. 0"]);
});

test("the heart in Favorites removes one, and every removal can be restored", async ({ app, page }) => {
  for (const clues of generate(8, 1, 1, 3)) {
    await app.open(clues);
    await app.press("Favorite");
  }
  await app.go("favorites");
  await app.tapFast(app.button("Remove from favorites").first());
  await expect(page.locator(".favorite")).toHaveCount(2);
  await app.button("Remove from favorites").first().click();
  await app.press("Restore", "Restore");
  await expect(page.locator(".favorite")).toHaveCount(3);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, reducedMotion: "reduce" });

  test("a finger that lands a little off is stopped too, also without animations", async ({ app, page }) => {
    await app.open(EASY);
    await app.press(/^Pause/);
    const box = await app.button("Continue").evaluate((it) => it.getBoundingClientRect().toJSON() as DOMRect);
    await page.touchscreen.tap(box.x + 50, box.y + 20);
    await page.waitForTimeout(150);
    await page.touchscreen.tap(box.x + 30, box.y + 35);
    await expect(app.button("Continue")).toHaveCount(0);
    expect(await app.board()).toBe(EASY);
    await app.cells.nth(20).tap();
    expect(await app.board()).not.toBe(EASY);
  });
});
