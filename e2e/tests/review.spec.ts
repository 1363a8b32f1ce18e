import { expect, test } from "../support/app";
import { EASY, emptyCells, generate, rate, switched, turned } from "../support/puzzles";

test("the review opens on the player's mistake, and shows the hint that was given", async ({ app, page }) => {
  await page.clock.install();
  await app.open("0..0.......1..1..1.1.......00.....0.");
  await app.cells.nth(26).click();
  await page.clock.fastForward(5_000);
  await app.cells.nth(26).click();
  await app.press("Hint", "Show why");
  const given = await app.hint.locator("[aria-live]").innerText();
  expect(given).toMatch(/Gap\s+Column 3/);
  await app.press("Fill in");
  await app.solve();
  await app.press("Review");

  await expect(app.status).toContainText("Went wrong in row 5, column 3");
  await expect(app.status).toBeInViewport();
  await expect(page.locator(".reasoning")).toContainText("Row 5 has two 0s side by side");
  const opening = await page.getByRole("slider").inputValue();
  await app.press(/^Took a hint/);
  await expect(page.locator(".reasoning [aria-live]")).toHaveText(given, { useInnerText: true });
  expect(Number(await page.getByRole("slider").inputValue())).toBeGreaterThan(Number(opening));
  await app.press("Drill: Gap");
  await expect(page).toHaveURL(/drill\/gap$/);
});

test("a turned solve is reviewed from Scores later, with every mistake and hint", async ({ app, page }) => {
  const [clues] = generate(8, 2, 1);
  await app.open(clues);
  await app.press("Turn");
  const wrong = switched(rate(turned(clues)).solution);
  for (const cell of emptyCells(turned(clues)).slice(0, 9)) await app.write(cell, wrong[cell]);
  await app.press("Hint", "Show where", "Go back");
  await app.solve();
  await app.open(EASY);
  await app.reload();

  await app.go("scores");
  await app.press(/^Result/);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(app.button(/^Went wrong/)).toHaveCount(9);
  expect(await app.clues()).toBe(turned(clues));
  await app.press(/^A hint found 9 wrong entries/);
  await expect(page.locator(".cell.wrong")).toHaveCount(9);

  await app.press("Solution", "Next diamond");
  await expect(page.locator(".reasoning .title")).toHaveText("Duplicate avoidance");
  expect(await app.clues()).toBe(turned(clues));
});

test("clues that the player never solved have their solution reviewed", async ({ app, page }) => {
  await app.go(`learn/review/${EASY}`);
  await expect(page.getByText(/^Step 1 of \d+/)).toBeVisible();
  await expect(app.button("Your solve")).toHaveCount(0);
});
