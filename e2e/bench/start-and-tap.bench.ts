// Times swing on a shared machine, so each is set against a bare page that takes turns with the app.

import { App, expect, test } from "../support/app";
import { emptyCells } from "../support/puzzles";
import { Site } from "../support/site";
import { puzzlesOf, storeResults, storeUnfinishedGames } from "../support/hoard";
import { notePaintOf, percentile, report, reportRatio, slowCpu, timeUntilPaint } from "./measure";

const START_ALARM = 4;
const TAP_ALARM = 2.2;
const STARTS = 21;
const TAP_TURNS = 12;
const TAPS_A_TURN = 10;
const FINGER_DOWN_MS = 50;
const PLAYABLE = ".cell.clue";

test.use({ hasTouch: true });

/** A hundred plain buttons, without wasm, styles or a service worker. */
async function bareSite(): Promise<Site> {
  const button =
    '<button class="cell clue" style="width: 35px; height: 35px" onpointerup="this.innerText ^= 1" ontouchend="return false"></button>';
  const row = `<div>${`<span role="gridcell">${button}</span>`.repeat(10)}</div>`;
  const site = await Site.start();
  site.intercept = (_file, _body, response) => {
    response
      .writeHead(200, { "Content-Type": "text/html" })
      .end(`<!doctype html><link rel="icon" href="data:,"><main>${row.repeat(10)}</main>`);
    return true;
  };
  return site;
}

async function timeStart({ page }: App, site: Site): Promise<number> {
  // By way of a blank page, so that ending the last run is not counted.
  await page.goto("about:blank");
  await slowCpu(page, 4);
  return timeUntilPaint(page, PLAYABLE, () => page.goto(site.url).then(() => 0));
}

async function measureStart(app: App, bare: Site, label: string): Promise<void> {
  const [ours, theirs]: number[][] = [[], []];
  for (let run = 0; run < STARTS; run++) {
    theirs.push(await timeStart(app, bare));
    ours.push(await timeStart(app, app.site));
  }
  reportRatio(
    `Offline start to a 10×10, ${label}`,
    percentile(ours, 50),
    percentile(theirs, 50),
    START_ALARM,
  );
}

/** A finger on a page's empty cells, and what the page has timed of its taps. */
async function tapper(app: App, clues: string) {
  const { page } = app;
  const boxes = await app.cells.evaluateAll((cells) =>
    cells.map((cell) => cell.getBoundingClientRect().toJSON() as DOMRect),
  );
  const empty = emptyCells(clues);
  const seen = await page.evaluateHandle(() => {
    const seen = { taps: [] as number[], longTasks: 0 };
    // A timer set in the next frame runs once that frame has been painted.
    const time = ({ timeStamp }: Event) =>
      requestAnimationFrame(() => setTimeout(() => seen.taps.push(performance.now() - timeStamp)));
    addEventListener("pointerup", time, true);
    const count = (list: PerformanceObserverEntryList) => (seen.longTasks += list.getEntries().length);
    new PerformanceObserver(count).observe({ type: "longtask" });
    return seen;
  });
  const finger = await page.context().newCDPSession(page);
  let made = 0;
  const takeTurn = async () => {
    await page.bringToFront();
    // A slowed page keeps a core busy even while it waits, so only one is slowed at a time.
    await slowCpu(page, 4);
    for (let tap = 0; tap < TAPS_A_TURN; tap++) {
      const { x, y, width } = boxes[empty[(made++ * 7) % empty.length]];
      const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
      await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await page.waitForTimeout(FINGER_DOWN_MS);
      await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForTimeout(100);
    }
    // Long enough for broken rules to be marked.
    await page.waitForTimeout(600);
    await slowCpu(page, 1);
  };
  return { takeTurn, seen };
}

async function measureTaps(app: App, bare: Site, label: string): Promise<void> {
  const plain = new App(await app.page.context().newPage(), bare);
  await plain.page.goto(bare.url);
  const tappers = [await tapper(app, await app.clues()), await tapper(plain, ".".repeat(100))];
  for (let turn = 0; turn < TAP_TURNS; turn++) for (const { takeTurn } of tappers) await takeTurn();
  const [ours, theirs] = await Promise.all(tappers.map(({ seen }) => seen.jsonValue()));
  await plain.page.close();
  const count = TAP_TURNS * TAPS_A_TURN;
  expect([ours.taps.length, theirs.taps.length]).toEqual([count, count]);
  const at = (percent: number) => [percentile(ours.taps, percent), percentile(theirs.taps, percent)] as const;
  reportRatio(`Tap to painted cell, 95th pct, ${label}`, ...at(95), TAP_ALARM);
  reportRatio("  the median", ...at(50));
  report(`  long tasks during those ${count} taps`, ours.longTasks, "", 0);
}

for (const isHoard of [false, true]) {
  const label = isHoard ? "20,000 results, 500 games" : "new device";
  test(`start and tap, ${label}`, async ({ app, page, site }) => {
    await notePaintOf(page, PLAYABLE);
    await app.start();
    await app.newPuzzle(10, 4);
    await app.waitUntilStoredOffline();
    if (isHoard) {
      await storeResults(app, puzzlesOf(20_000));
      await storeUnfinishedGames(app, 500);
    }
    const bare = await bareSite();
    await site.stop();
    await measureStart(app, bare, label);
    await measureTaps(app, bare, `10×10, ${label}`);
    await app.newPuzzle(14, 4);
    await measureTaps(app, bare, `14×14, ${label}`);
    await bare.stop();
  });
}
