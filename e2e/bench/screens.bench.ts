import { type App, expect, test } from "../support/app";
import { puzzlesOf, rareFamilies, storeFavorites, storeResults } from "../support/hoard";
import { notePaintOf, percentile, report, slowCpu, timeUntilPaint } from "./measure";

const HISTORY = ".history .thumb";

/** The times from asking for a screen, just after a start, until `selector` is painted. */
async function timesToOpen(app: App, route: string, selector: string): Promise<number[]> {
  await notePaintOf(app.page, selector);
  const times = [];
  for (let run = 0; run < 8; run++) {
    await app.go();
    await app.reload();
    await app.waitUntilStoredOffline();
    const open = () =>
      app.page.evaluate((route) => ((location.hash = `#/${route}`), performance.now()), route);
    times.push(await timeUntilPaint(app.page, selector, open));
  }
  return times;
}

for (const [count, target] of [
  [2_000, 200],
  [20_000, 1_000],
]) {
  for (const origin of ["generated", "shared"]) {
    const [label, figure] = [count.toLocaleString("en"), `${count.toLocaleString("en")} solved`];
    test(`${label} ${origin} results`, async ({ app, page }) => {
      await app.start();
      await app.waitUntilStoredOffline();
      await storeResults(app, puzzlesOf(count), origin);
      const times = await timesToOpen(app, "scores", HISTORY);
      await expect(page.locator(".figures")).toContainText(figure);
      report(
        `Scores opens with ${label} ${origin} results, after a start`,
        percentile(times, 50),
        "ms",
        target,
      );
    });
  }
}

test("many favorites", async ({ app, page }) => {
  await app.start();
  await app.waitUntilStoredOffline();
  await storeFavorites(app, puzzlesOf(3000));
  report(
    "Favorites opens with 3,000",
    percentile(await timesToOpen(app, "favorites", ".favorite"), 50),
    "ms",
    300,
  );

  await notePaintOf(page, ".notice");
  await app.reload();
  await expect(page.locator(".favorite").first()).toBeVisible();
  const heart = app.button("Remove from favorites").first();
  const remove = () =>
    heart.evaluate((heart: HTMLElement) => {
      const start = performance.now();
      heart.click();
      return start;
    });
  report("Removing one of them", await timeUntilPaint(page, ".notice", remove), "ms", 300);
});

async function measureScrolling({ page }: App): Promise<void> {
  await slowCpu(page, 4);
  const frames = await page.locator("main").evaluate(async (main) => {
    const frames = [];
    let last = await new Promise<number>(requestAnimationFrame);
    for (let left = main.scrollHeight - main.clientHeight; left > 0; left -= 50) {
      main.scrollBy(0, 50);
      const now = await new Promise<number>(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    return frames;
  });
  await slowCpu(page, 1);
  report("A frame while scrolling 2,096 tiles, 95th pct", percentile(frames, 95), "ms", 20);
}

test("scrolling the collection", async ({ app, page }) => {
  await app.go("collection");
  await app.waitUntilStoredOffline();
  await app.press("10×10");
  await storeResults(app, await rareFamilies(app));
  await app.reload();
  await expect(page.getByText("2,096 of 2,096")).toBeVisible();
  await measureScrolling(app);
});
