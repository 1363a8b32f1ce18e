import { expect, test } from "../support/app";
import { EASY, emptyCells, generate, rate, switched } from "../support/puzzles";

test("the first launch has a puzzle and an offer, which stays dismissed", async ({ app }) => {
  await app.start();
  await expect(app.notice).toContainText("New here?");
  await app.press("Dismiss");
  await app.reload();
  await expect(app.notice).toHaveCount(0);
});

test("the tutorial teaches each rule by a wrong and a right tap", async ({ app, page }) => {
  const clues = await app.start();
  await app.press("Tutorial");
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
  await page.getByRole("link", { name: "Start playing" }).click();
  await expect.poll(() => app.clues()).toBe(clues);
  await expect(app.notice).toHaveCount(0);
});

test("each of the seven lessons steps through a true example", async ({ app, page }) => {
  await app.go("learn/lesson/pair");
  const names = [
    "Pair",
    "Gap",
    "Count",
    "Duplicate avoidance",
    "Line enumeration",
    "Combined enumeration",
    "Lookahead",
  ];
  for (const name of names) {
    await expect(page.locator(".reasoning .title")).toHaveText(name);
    const example = await app.board();
    await app.press("Show why", "Fill in");
    const [filled, { solution }] = [await app.board(), rate(example)];
    expect(filled).not.toBe(example);
    expect(solution).toMatch(new RegExp(filled));
    await expect(page.getByRole("heading", { name: "How to spot it" })).toBeVisible();
    if (name !== "Lookahead") await page.getByRole("link", { name: "Next lesson" }).click();
  }
});

test("a drill explains a wrong answer, tells a true one apart, and accepts a right one", async ({
  app,
  page,
}) => {
  await app.go("learn/drill/gap");
  await app.press("8×8");
  await expect.poll(() => app.board()).toMatch(/^(?=.*[01]).{64}$/);
  const board = await app.board();
  const { solution } = rate(board);
  const between = (cell: number, step: number) => /00|11/.test(board[cell - step] + board[cell + step]);
  const isGap = (cell: number) => between(cell, 8) || (cell % 8 > 0 && cell % 8 < 7 && between(cell, 1));
  const answer = async (cell: number | undefined, digits: string) => {
    await app.cells.nth(cell ?? NaN).click();
    await app.press(`It is a ${digits[cell ?? NaN]}`);
  };
  await answer(emptyCells(board).find(isGap), switched(solution));
  await expect(app.status).toContainText("Wrong");
  await expect(page.locator(".reasoning")).toContainText(/gaps? between/);
  await answer(
    emptyCells(board).find((cell) => !isGap(cell)),
    solution,
  );
  await expect(app.status).toContainText("True, but not by this technique");
  await answer(emptyCells(board).findLast(isGap), solution);
  await expect(app.status).toContainText("Right");

  await app.press("Next drill");
  await expect(app.status).toContainText("Find an empty cell");
  await app.go("learn");
  await app.reload();
  await expect(page.getByRole("link", { name: /^Gap/ })).toContainText("0 of 1 right");
});

test("the review names each step, marks the stalls, and shows the player's own moments", async ({
  app,
  page,
}) => {
  await page.clock.install();
  const [clues] = generate(6, 2, 1);
  const { solution } = rate(clues);
  await app.open(clues);
  await app.followHints("Duplicate avoidance");
  await app.press("I see it");
  await page.clock.fastForward(45_000);
  const [cell] = emptyCells(await app.board());
  await app.write(cell, switched(solution)[cell]);
  await app.press("Undo");
  await app.solve();
  await app.press("Review");

  await expect(page.locator(".reasoning .title")).toHaveText(/Pair|Gap|Count/);
  await expect(app.button(/^Longest pause: 0:4\d/)).toContainText("Duplicate avoidance");
  await expect(app.button(/^Went wrong in row/)).toBeVisible();
  await expect(app.button(/^Took a hint/).first()).toBeVisible();
  await app.press("Next diamond");
  await expect(page.locator(".reasoning .title")).toHaveText("Duplicate avoidance");
  expect(await page.locator(".stall").count()).toBeGreaterThan(0);
  while (await app.button("Next step").isEnabled()) await app.press("Next step");
  expect(await app.board()).toBe(solution);
  await app.button("Drill: Duplicate avoidance").first().click();
  await expect(page).toHaveURL(/drill\/duplicate$/);

  await app.open(EASY);
  await app.go("scores");
  await app.press(/^Result/);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByText(/^Step 1 of \d+/)).toBeVisible();
  await expect(page.getByText("Your solve")).toHaveCount(0);
});

test("transforming a grid makes all of its family's members appear", async ({ app, page }) => {
  await app.go("learn/families");
  for (const members of [16, 8, 4, 2]) {
    await app.press(`${members}`);
    await expect(app.status).toContainText(`1 of ${members} members found`);
    for (const between of ["Mirror left and right", "Swap 0s and 1s", "Mirror left and right", "Turn"]) {
      await app.press("Turn", "Turn", "Turn", between);
    }
    await expect(app.status).toContainText(`All ${members} members`);
    await expect(page.locator(".thumb")).toHaveCount(members);
  }
  await expect(page.getByRole("table")).toContainText("3,011,899,016");
});

test("the level to try follows the player's results", async ({ app, page }) => {
  await app.start();
  for (let solved = 0; solved < 3; solved++) {
    await app.go("learn/levels");
    await expect(page.getByRole("heading", { name: /^Try next/ })).toHaveText("Try next: ★");
    await app.afterDealing(() => app.press("Play this level"));
    await app.solve();
  }
  await app.go("learn/levels");
  expect(rate(await app.afterDealing(() => app.press("Play this level"))).level).toBe(2);
});
