// A game whose solution the player has seen is finished as a replay.

import { App, expect, test } from "../support/app";
import { exported, imported } from "../support/backups";
import { turned } from "../support/puzzles";
import { local } from "../support/storage";

async function expectReplay(app: App): Promise<void> {
  await app.solve();
  await expect(app.result).toBeVisible();
  await app.go("scores");
  await expect(app.page.locator(".history .item-row").first()).toContainText("Replay");
}

test("a game that another device has solved sets no best here", async ({ app, browser }) => {
  await app.start();
  await app.fill(1);
  const there = new App(await (await browser.newContext()).newPage(), app.site);
  await imported(there, await exported(app));
  await there.go();
  await there.solve();
  await imported(app, await exported(there));
  await there.page.context().close();
  await app.go();
  await expectReplay(app);
});

test("New clues on its favorite give a game away, and the favorite is no longer hidden", async ({
  app,
  page,
}) => {
  await app.start();
  await app.press("Favorite");
  await app.go("favorites");
  await expect(page.locator(".favorite")).toContainText("Hidden until you solve it");
  await app.afterDealing(() => app.press("New clues", /^1 star/));
  await app.solve();
  await app.go("favorites");
  await expect(page.locator(".favorite")).toContainText("Solved");
  await app.go();
  await app.afterDealing(() => app.press(/^New puzzle/, /^Resume/));
  await expectReplay(app);
});

const routes: Record<string, (app: App, clues: string) => Promise<void>> = {
  "the editor": async (app, clues) => {
    await app.go("enter");
    await app.paste(turned(clues));
    await app.press("Show solution");
    await expect.poll(() => app.board()).not.toContain(".");
  },
  "the review": async (app, clues) => {
    await app.go(`learn/review/${clues}`);
    await expect(app.page.getByRole("slider")).toBeVisible();
  },
  "a printed answer": async (app) => {
    await app.go("print/game");
    await app.press("Make PDF");
    await expect(app.sheet).toContainText("Your PDF is ready");
  },
};

for (const [name, showSolution] of Object.entries(routes)) {
  test(`${name} gives a game away`, async ({ app }) => {
    await showSolution(app, await app.start());
    await app.go();
    await expect.poll(async () => (await local(app.page, "game.")).join()).toContain('"replay"');
    await expectReplay(app);
  });
}
