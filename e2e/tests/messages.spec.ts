// No message outlives its truth, and no two states collide.

import { expect, test } from "../support/app";
import { EASY } from "../support/puzzles";

test("Check's answer goes when the position does", async ({ app, page }) => {
  const answer = page.getByText(/is wrong/).filter({ visible: true });
  await app.open(EASY);
  await app.press("Game menu", /^Check/);
  await expect(answer).toHaveText("Nothing is wrong so far.");
  await app.write(0, "0");
  await expect(answer).toHaveCount(0);

  await app.press("Game menu", /^Check/);
  await expect(answer).toContainText("One entry is wrong");
  await app.press("Hint", "Show where", "Go back");
  await expect(answer).toHaveCount(0);

  await app.press("Game menu", /^Check/);
  await app.newPuzzle(6, 1);
  await expect(answer).toHaveCount(0);
});

test("Restart promises an undo only while there is one", async ({ app, page }) => {
  await app.open(EASY);
  await app.press("Game menu");
  await expect(app.button(/^Restart/)).toBeDisabled();
  await app.press("Close");
  await app.write(0, "1");
  await app.press("Game menu", /^Restart/);
  await expect(app.notice).toContainText("Undo brings your entries back");
  await app.press("Undo");
  await expect(page.getByText("Restarted")).toHaveCount(0);
});

test("a bad link's message goes with the next link", async ({ app, page }) => {
  await app.go("p/NL1-65E5682AZQ2MCJ");
  await expect(app.notice).toContainText("That link cannot be read. The code is mistyped or incomplete.");
  await app.open(EASY);
  await expect(page.getByText("cannot be read")).toHaveCount(0);
});

test("a slow worker shows a sign, and its failure goes when it has recovered", async ({ app, page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const send = Reflect.get(Worker.prototype, "postMessage") as (message: unknown) => void;
    Worker.prototype.postMessage = function (message: unknown) {
      if (document.title !== "silent") send.call(this, message);
    };
  });
  await app.start();
  await app.waitUntilStoredOffline();
  await page.evaluate(() => (document.title = "silent"));
  await app.press(/^New puzzle/, "Start");
  await expect(app.notice).toContainText("Working on it");
  await page.clock.runFor(13_000);
  await expect(app.notice).toContainText("is not answering");
  await page.evaluate(() => (document.title = "back"));
  await app.newPuzzle(8, 1);
  await expect(page.getByText(/is not answering|Working on it/)).toHaveCount(0);
});

test("a pause hides the hint and the position, takes no key, and outlasts a reload", async ({
  app,
  page,
}) => {
  await app.open(EASY);
  await app.press("Pencil");
  await app.write(0, "1");
  await app.press("Hint", "Show why", /^Pause/);
  await expect(app.hint).toHaveCount(0);
  await expect(app.button("Views")).toHaveCount(0);
  await expect(page.locator(".controls button:enabled")).toHaveCount(0);
  for (const key of ["t", "p", "h", "z", "0"]) await page.keyboard.press(key);

  await app.reload();
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  await app.press("Continue");
  await expect(app.button("Pencil")).toHaveAttribute("aria-pressed", "true");
  expect([await app.clues(), await app.board(/pencil/)]).toEqual([EASY, "1".padEnd(36, ".")]);
});
