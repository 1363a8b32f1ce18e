import { expect, test } from "../support/app";
import { BEYOND_LOOKAHEAD, EASY, generate, NEEDS_LOOKAHEAD, rate, switched } from "../support/puzzles";

/** On its way, a line has eight completions. */
const [LONG_LIST] = generate(10, 5, 1415);

const KINDS: [string, number, RegExp, string][] = [
  ["Pair", 1, /side by side|has pairs/, ".evidence"],
  ["Gap", 1, /gaps? between/, ".evidence"],
  ["Count", 1, /already has all four/, ".evidence"],
  ["Duplicate avoidance", 2, /would copy (row|column) \d/, ".outline.aside"],
  ["Line enumeration", 3, /can be finished in only/, ".strip .target"],
  ["Combined enumeration", 5, /would copy/, ".strip.struck"],
];

for (const [title, level, reason, drawing] of KINDS) {
  test(`${title}: names the line, draws the reason, and fills in as one move`, async ({ app, page }) => {
    const [clues] = generate(8, level, 1);
    await app.open(clues);
    const place = await page.getByRole("grid").boundingBox();
    await app.followHints(title);
    const before = await app.board();
    const number = await page.locator(".outline.focus .number").innerText();
    await expect(app.hint).toContainText(new RegExp(`Look at (row|column) ${number}\\.`));
    await expect(page.locator(`.target, ${drawing}`)).toHaveCount(0);

    await app.press("Show why");
    await expect(app.hint.locator("[aria-live]")).toContainText(reason);
    await expect(page.locator(drawing).first()).toBeVisible();
    expect(await page.getByRole("grid").boundingBox()).toEqual(place);
    const targets = await app.cells.evaluateAll((cells) => cells.map((cell) => cell.matches(".target")));

    await app.press("Fill in");
    const { solution } = rate(clues);
    expect(await app.board()).toBe(
      targets.map((isTarget, cell) => (isTarget ? solution : before)[cell]).join(""),
    );
    await app.press("Undo");
    expect(await app.board()).toBe(before);
  });
}

test("completions line up with the board, and a long list scrolls inside the hint", async ({ app, page }) => {
  await app.open(LONG_LIST);
  const strips = app.hint.locator(".strip");
  while ((await strips.count()) < 8) {
    while (await app.hint.count()) await page.keyboard.press("h");
    await app.followHints("Line enumeration");
    await page.keyboard.press("h");
  }
  const lefts = (cells: Element[]) => cells.slice(0, 10).map((cell) => cell.getBoundingClientRect().x);
  const columns = (await app.cells.evaluateAll(lefts)).map((left) => expect.closeTo(left, 0));
  expect(await strips.first().locator(".cell").evaluateAll(lefts)).toEqual(columns);
  await strips.last().scrollIntoViewIfNeeded();
  expect(await app.hint.evaluate((panel) => panel.scrollTop)).toBeGreaterThan(0);
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
});

test("lookahead walks from the trial digit to the contradiction", async ({ app, page }) => {
  await app.open(NEEDS_LOOKAHEAD);
  await app.followHints("Lookahead");
  const before = await app.board();
  await app.press("Show why");
  await expect(app.hint).toContainText("Suppose that row");
  await expect(page.locator(".ghost")).toHaveCount(1);
  while (await app.button("Next part").isEnabled()) await app.press("Next part");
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
