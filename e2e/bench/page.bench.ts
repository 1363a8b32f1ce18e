import { type App, expect, test } from "../support/app";
import { emptyCells, generate, rateAll } from "../support/puzzles";
import { fixture, table } from "../support/storage";
import { notePaintOf, paintTime, percentile, report, slowCpu } from "./measure";

const FINGER_DOWN_MS = 50;
const TAPS = 120;
const PLAYABLE = ".cell.clue";
const HISTORY = ".history .thumb";

test.use({ hasTouch: true });

async function measureStart(app: App, label: string): Promise<void> {
  const times = [];
  for (let run = 0; run < 15; run++) {
    // By way of a blank page, so that ending the last run is not counted.
    await app.page.goto("about:blank");
    await slowCpu(app.page, 4);
    await app.page.goto(app.site.url);
    times.push(await paintTime(app.page, PLAYABLE));
  }
  report(`Offline start to a playable board, CPU 4× slower, ${label}`, percentile(times, 50), "ms", 500);
}

async function measureTaps(app: App, label: string): Promise<void> {
  const { page } = app;
  const boxes = await app.cells.evaluateAll((cells) =>
    cells.map((cell) => cell.getBoundingClientRect().toJSON() as DOMRect),
  );
  const empty = emptyCells(await app.clues());
  const seen = await page.evaluateHandle(() => {
    const seen = { taps: [] as number[], longTasks: 0 };
    // A timer set in the next frame runs once that frame has been painted.
    addEventListener(
      "pointerup",
      ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => seen.taps.push(performance.now() - timeStamp))),
      true,
    );
    new PerformanceObserver((list) => (seen.longTasks += list.getEntries().length)).observe({
      type: "longtask",
    });
    return seen;
  });
  const finger = await page.context().newCDPSession(page);
  for (let tap = 0; tap < TAPS; tap++) {
    const { x, y } = boxes[empty[(tap * 7) % empty.length]];
    await finger.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 15, y: y + 15 }],
    });
    await page.waitForTimeout(FINGER_DOWN_MS);
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForTimeout(tap % 10 === 9 ? 700 : 100);
  }
  const { taps, longTasks } = await seen.jsonValue();
  expect(taps).toHaveLength(TAPS);
  report(`Tap to painted cell, 10×10, CPU 4× slower, 95th pct, ${label}`, percentile(taps, 95), "ms", 50);
  report(`Tap to painted cell, median`, percentile(taps, 50), "ms");
  report(`Long tasks during those ${TAPS} taps`, longTasks, "", 0);
}

/** Puzzles with their families, as the command line rates them. */
function puzzlesOf(count: number): { clues: string; family: string }[] {
  const all = generate(10, 1, 1, count);
  return rateAll(all).map(({ family }, index) => ({ clues: all[index], family }));
}

/** The times from asking for a screen, just after a start, until `selector` is painted. */
async function timesToOpen(app: App, route: string, selector: string): Promise<number[]> {
  await notePaintOf(app.page, selector);
  const times = [];
  for (let run = 0; run < 8; run++) {
    await app.go();
    await app.reload();
    await app.waitUntilStoredOffline();
    const start = await app.page.evaluate(
      (route) => ((location.hash = `#/${route}`), performance.now()),
      route,
    );
    times.push((await paintTime(app.page, selector)) - start);
  }
  return times;
}

async function storeResults(app: App, count: number, origin = "generated"): Promise<void> {
  const { data } = JSON.parse(fixture("result")) as { data: { at: number; puzzle: object } };
  const puzzles = puzzlesOf(Math.max(count, 1));
  const rows = Array.from({ length: count }, (_, index): [string, string] => {
    const [id, { clues, family }] = [
      ((index * 2654435761) % 2 ** 32).toString(16).padStart(16, "0"),
      puzzles[index],
    ];
    const result = {
      ...data,
      id,
      at: data.at + index,
      puzzle: { ...data.puzzle, clues },
      family,
      origin,
      hints: index % 3,
    };
    return [id, JSON.stringify({ version: 1, data: result })];
  });
  await table(app.page, "results", rows);
}

for (const results of [0, 20_000]) {
  test(`${results} results`, async ({ app, page, site }) => {
    await notePaintOf(page, PLAYABLE);
    await app.start();
    await app.newPuzzle(10, 4);
    await app.waitUntilStoredOffline();
    await storeResults(app, results);
    await site.stop();
    await measureStart(app, `${results} results`);
    await measureTaps(app, `${results} results`);
    if (results === 0) return;

    await slowCpu(page, 1);
    const times = await timesToOpen(app, "scores", HISTORY);
    await expect(page.locator(".figures")).toContainText("20,000 solved");
    report(
      "Scores opens with 20,000 results, first time after a start",
      percentile(times.slice(1), 50),
      "ms",
      300,
    );
    report("The same while the digest is made again from the table", times[0], "ms");
  });
}

test("results that were not generated", async ({ app, page }) => {
  await app.start();
  await app.waitUntilStoredOffline();
  await storeResults(app, 20_000, "shared");
  const times = await timesToOpen(app, "scores", HISTORY);
  await expect(page.locator(".figures")).toContainText("20,000 solved");
  report("Scores opens with 20,000 shared results", percentile(times.slice(1), 50), "ms", 300);
});

test("many favorites", async ({ app, page }) => {
  await app.start();
  await app.waitUntilStoredOffline();
  const { data } = JSON.parse(fixture("favorite")) as { data: { at: number; puzzle: object } };
  const rows = puzzlesOf(3000).map(({ clues, family }, index): [string, string] => [
    clues,
    JSON.stringify({ version: 1, data: { puzzle: { ...data.puzzle, clues }, family, at: data.at + index } }),
  ]);
  await table(page, "favorites", rows);
  report(
    "Favorites opens with 3,000",
    percentile(await timesToOpen(app, "favorites", ".favorite"), 50),
    "ms",
    300,
  );

  await notePaintOf(page, ".notice");
  await app.reload();
  await expect(page.locator(".favorite").first()).toBeVisible();
  const start = await app
    .button("Remove from favorites")
    .first()
    .evaluate((heart: HTMLElement) => {
      const start = performance.now();
      heart.click();
      return start;
    });
  report("Removing one of them", (await paintTime(page, ".notice")) - start, "ms", 300);
});

test("scrolling the collection", async ({ app, page }) => {
  await app.go("collection");
  await app.press("10×10");
  await expect(page.getByText("0 of 2,096")).toBeVisible();
  await slowCpu(page, 4);
  const frames = await page.locator("main").evaluate(async (main) => {
    const frames = [];
    for (
      let last = await new Promise<number>(requestAnimationFrame);
      main.scrollTop + main.clientHeight < main.scrollHeight - 1;
    ) {
      main.scrollBy(0, 50);
      const now = await new Promise<number>(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    return frames;
  });
  report("Frame while scrolling the 2,096 tiles, CPU 4× slower, 95th pct", percentile(frames, 95), "ms");
});

// What the browser alone takes on this machine, to read the figures above against.
test("a page of plain buttons", async ({ app, page, site }) => {
  const button =
    '<button class="cell clue" style="width: 35px; height: 35px" onpointerup="this.innerText ^= 1" ontouchend="return false"></button>';
  const row = `<div>${`<span role="gridcell">${button}</span>`.repeat(10)}</div>`;
  site.intercept = (_file, _body, response) => {
    response
      .writeHead(200, { "Content-Type": "text/html" })
      .end(`<!doctype html><link rel="icon" href="data:,"><main>${row.repeat(10)}</main>`);
    return true;
  };
  await notePaintOf(page, PLAYABLE);
  await measureStart(app, "bare page");
  await measureTaps(app, "bare page");
});
