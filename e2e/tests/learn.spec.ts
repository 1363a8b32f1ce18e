import { expect, test } from "../support/app";
import { rate } from "../support/puzzles";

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
    expect(example.replaceAll(".", "").length).toBeLessThanOrEqual(16);
    await app.press("Show why");
    while (await app.button("Next").count()) await app.press("Next");
    await app.press("Fill in");
    await expect(page.locator(".ghost")).toHaveCount(0);
    const filled = await app.board();
    expect(filled).toMatch(new RegExp(example));
    expect([filled === example, rate(filled).solutions]).toEqual([false, 2]);
    await expect(page.getByRole("heading", { name: "How to spot it" })).toBeVisible();
    if (name !== "Lookahead") await page.getByRole("link", { name: "Next lesson" }).click();
  }
  await app.press("Another example");
  await expect.poll(async () => rate(await app.board()).solutions).toBe(1);
  await app.go("learn");
  await expect(page.getByText("Lesson done")).toHaveCount(7);
});

test("transforming a grid makes all of its family's members appear", async ({ app, page }) => {
  await app.go("learn/families");
  // The page opens on 16, so only another count shows that the new grid has come.
  for (const members of [8, 4, 2, 16]) {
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
    await expect(page.getByRole("heading", { name: /^Try next/ })).toHaveText("Try next: ★ Easy");
    await app.afterDealing(() => app.press("Play this level"));
    await app.solve();
  }
  await app.go("learn/levels");
  expect(rate(await app.afterDealing(() => app.press("Play this level"))).level).toBe(2);
});
