import { expect, test } from "../support/app";
import { BEYOND_LOOKAHEAD, EASY, generate, NEEDS_LOOKAHEAD, rate, switched } from "../support/puzzles";

const KINDS: [string, number, RegExp, string][] = [
  ["Pair", 1, /side by side|has pairs/, ".evidence"],
  ["Gap", 1, /gaps? between/, ".evidence"],
  ["Count", 1, /already has all four/, ".evidence"],
  ["Duplicate avoidance", 2, /would copy (row|column) \d/, ".outline.aside"],
  ["Line enumeration", 3, /needs one more [01]. Put it in the ringed cell/, ".ghost.broken"],
  ["Combined enumeration", 5, /a copy of (row|column) \d/, ".outline.error"],
];

for (const [title, level, reason, drawing] of KINDS) {
  test(`${title}: names the line, draws the reason, and fills in as one move`, async ({ app, page }) => {
    const [clues] = generate(8, level, 1);
    await app.open(clues);
    const place = await page.getByRole("grid").boundingBox();
    await app.followHints(title);
    const before = await app.board();
    const tag = await page.locator(".outline.focus .number").innerText();
    const number = tag.replace(/\D/g, "");
    await expect(app.hint).toContainText(new RegExp(`Look at (row|column) ${number}\\.`));
    await expect(page.locator(`.target, ${drawing}`)).toHaveCount(0);

    await app.press("Show why");
    await expect(app.hint.locator("[aria-live]")).toContainText(reason);
    await expect(page.locator(drawing).first()).toBeVisible();
    expect(await page.getByRole("grid").boundingBox()).toEqual(place);
    const targets = await app.cells.evaluateAll((cells) => cells.map((cell) => cell.matches(".target")));
    // "The ringed cells" must not be taken for those that the reason rests on.
    for (const cell of await page.locator(".evidence").all())
      await expect(cell).toHaveCSS("box-shadow", "none");

    await app.press("Fill in");
    const { solution } = rate(clues);
    expect(await app.board()).toBe(
      targets.map((isTarget, cell) => (isTarget ? solution : before)[cell]).join(""),
    );
    await app.press("Undo");
    expect(await app.board()).toBe(before);
  });
}

test("all the ways of a column are listed upright, with the failures struck out", async ({ app }) => {
  await app.open(generate(8, 3, 1)[0]);
  await app.followHints("Line enumeration");
  if ((await app.hint.innerText()).includes("Look at row")) await app.page.keyboard.press("t");
  await app.press("Show why", "Show all ways");
  const [valid, failing] = [app.sheet.locator("section").first(), app.sheet.locator("section").last()];
  const count = await valid.locator(".strip").count();
  await expect(valid).toContainText(count === 1 ? "One way works" : `${count} ways work`);
  await expect(failing).toContainText("Three in a row");
  expect(await failing.locator(".struck .broken").count()).toBeGreaterThan(2);
  const box = await valid.locator(".strip").first().boundingBox();
  expect(box?.height).toBeGreaterThan(4 * (box?.width ?? Infinity));
  await app.press("Close");
  await expect(app.button("Fill in")).toBeVisible();
});

test("a hint says that it passes over pencil marks", async ({ app, page }) => {
  await app.open(EASY);
  await app.press("Pencil");
  await app.write(0, "0");
  await app.press("Hint");
  await expect(app.hint).toContainText("pencil marks are left out");
  await app.press("I see it");
  await expect(page.locator(".cell.pencil")).toHaveCount(1);
});

test("lookahead walks from the trial digit to the contradiction", async ({ app, page }) => {
  await app.open(NEEDS_LOOKAHEAD);
  await app.followHints("Lookahead");
  const before = await app.board();
  await app.press("Show why");
  await expect(app.hint).toContainText("Suppose that row");
  await expect(page.locator(".ghost")).toHaveCount(1);
  await expect(app.button("Fill in")).toHaveCount(0);
  while (await app.button("Next part").isEnabled()) await app.press("Next");
  await expect(app.button("Fill in")).toBeVisible();
  await expect(app.hint).toContainText("That cannot be");
  await expect(page.locator(".outline.error").first()).toBeVisible();
  expect(await page.locator(".ghost").count()).toBeGreaterThan(1);
  expect(await app.board()).toBe(before);
});

test("a wrong entry is told, then shown, then taken back", async ({ app, page }) => {
  await app.open(EASY);
  const { solution } = rate(EASY);
  await app.write(0, solution[0]);
  await app.write(1, switched(solution)[1]);
  await app.write(2, solution[2]);
  await app.press("Hint");
  await expect(app.hint).toContainText("An entry is wrong");
  await expect(page.locator(".wrong")).toHaveCount(0);
  await app.press("Show where");
  await expect(app.hint).toContainText("row 1, column 2");
  await expect(app.cells.nth(1)).toHaveClass(/wrong/);
  await app.press("Go back");
  expect(await app.board()).toBe(solution[0] + EASY.slice(1));
});

test("beyond lookahead, the hint says so and reveals a cell", async ({ app }) => {
  await app.open(BEYOND_LOOKAHEAD);
  await app.followHints("Beyond lookahead");
  const filled = (await app.board()).replaceAll(".", "").length;
  await app.press("Reveal the cell");
  expect((await app.board()).replaceAll(".", "")).toHaveLength(filled + 1);
  await app.solve();
});

test("a hint links to its lesson, and the game is there on return", async ({ app, page }) => {
  await app.open(EASY);
  await app.write(0, "1");
  await app.press("Hint");
  const title = await app.hint.locator(".title").innerText();
  await page.getByRole("link", { name: "Lesson" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await page.getByRole("link", { name: "Back to my game" }).click();
  await expect(app.hint).toContainText(title);
  expect(await app.board()).toBe(`1${EASY.slice(1)}`);
});
