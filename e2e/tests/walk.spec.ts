// A seeded random walk over all screens, sizes and puzzles, in one page, so that whatever one of them
// leaves behind is still there for the next. WALK_ACTIONS and WALK_SEED make it longer or different.

import type { JSHandle } from "@playwright/test";

import { App, expect, test } from "../support/app";
import { expectAsIfFreshlyLoaded } from "../support/fresh-load";
import { messagesFor } from "../support/messages";
import { generate, NEEDS_LOOKAHEAD, sideOf } from "../support/puzzles";
import { ROUTES } from "../support/routes";
import { withSigns } from "../support/signs";

const ACTIONS = Number(process.env.WALK_ACTIONS ?? 400);
const SEED = Number(process.env.WALK_SEED ?? 1);
const COMPARE_EVERY = 40;
const PLAY = "";
const PUZZLES = [6, 8, 10, 12, 14].flatMap((size) => generate(size, 1, 1, 2));
const SIGNED = withSigns(8, 3, 1);
const STOPS = [
  ...Array<string>(5).fill(PLAY),
  ...ROUTES,
  "learn/drill/lookahead",
  "learn/drill/count",
  "learn/lesson/lookahead",
  `learn/review/${NEEDS_LOOKAHEAD}`,
  `p/${NEEDS_LOOKAHEAD}`,
  `p/${encodeURIComponent(SIGNED)}`,
  "learn/drill/linked",
];
/** Screens that deal their own positions, or name the offline copy, which a fresh page is without. */
const NOT_STORED = /drill|tutorial|families|settings/;
const CONTROLS = "main .button, main a, .notice .button";
const KEYS = ["h", "h", "h", "z", "y", "p", "t", "0", "1", "Backspace", "ArrowDown", "ArrowRight", "Escape"];
const TEXTS = [...generate(6, 3, 1), ...generate(10, 5, 1), SIGNED, "<b>x</b>", "NL1-", "0 1\n1 0"];

/** The Park-Miller generator: a number from 0 up to 1 on each call. */
function seeded(seed: number): () => number {
  let state = (seed * 7919) % 2147483647;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** The walk changes the language too. */
async function inItsLanguage({ page, site }: App): Promise<App> {
  return new App(page, site, messagesFor(await page.evaluate(() => document.documentElement.lang)));
}

/** The element at that fraction of those that the player can reach. */
async function anyElement(
  app: App,
  selector: string,
  fraction: number,
): Promise<JSHandle<HTMLElement | undefined>> {
  const erase = (await inItsLanguage(app)).say("erase");
  return app.page.evaluateHandle(
    ([selector, fraction, erase]) => {
      const reachable = [
        ...(document.querySelector("dialog") ?? document).querySelectorAll<HTMLElement>(selector),
      ];
      // Erasing reloads the page by itself, and has its own test.
      const usable = reachable.filter(
        (it) => it.checkVisibility({ visibilityProperty: true }) && it.innerText !== erase,
      );
      return usable.at(fraction * usable.length);
    },
    [selector, fraction, erase] as const,
  );
}

async function clickAny(app: App, selector: string, fraction: number): Promise<void> {
  await (await anyElement(app, selector, fraction)).evaluate((element) => element?.click());
}

/** The second tap may land on the same control again, or on nothing, but never on another. */
async function doubleTapAny(app: App, selector: string, fraction: number): Promise<void> {
  const { mouse } = app.page;
  const element = await anyElement(app, selector, fraction);
  const watch = await element.evaluateHandle(async (element) => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    // After an arrow key, the page may still be gliding.
    const top = () => element?.getBoundingClientRect().top;
    for (let before; before !== top();) {
      before = top();
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }
    element?.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element?.getBoundingClientRect() ?? new DOMRect();
    const pressed = new Set<Element>();
    const note = ({ target }: Event) => {
      const control = (target as Element).closest("button, a, label");
      if (control) pressed.add(control);
    };
    addEventListener("pointerup", note, { capture: true, signal: AbortSignal.timeout(400) });
    return { x: x + width / 2, y: y + height / 2, pressed };
  });
  const { x, y } = await watch.evaluate(({ x, y }) => ({ x, y }));
  await mouse.click(x, y);
  await app.page.waitForTimeout(150);
  await mouse.click(x, y);
  expect(await watch.evaluate(({ pressed }) => [...pressed].map((it) => it.textContent).slice(1))).toEqual(
    [],
  );
}

/** Goes there as a link would, without loading the page. */
async function visit({ page }: App, route: string): Promise<void> {
  await page.evaluate(async (hash) => {
    if (location.hash === hash) return;
    location.hash = hash;
    await new Promise((arrived) => addEventListener("hashchange", arrived, { once: true }));
  }, `#/${route}`);
  await expect(page.locator("h1").last()).toBeAttached();
}

/** Another size or puzzle on the board that is there, by the screen's own controls if it has any. */
async function changePuzzle(app: App, clues: string, fraction: number): Promise<void> {
  if (await app.page.locator(".editor").count())
    return clickAny(app, ".choice:has(> :nth-child(5)) .button", fraction);
  if (!(await app.page.locator(".play:not(:has(~ dialog))").count()) || fraction < 0.5)
    return visit(app, `p/${clues}`);
  const inLanguage = await inItsLanguage(app);
  await clickAny(app, ".chip", 0);
  await app.button(`${sideOf(clues)}×${sideOf(clues)}`, app.sheet).dispatchEvent("click");
  await app.afterDealing(() => app.button(inLanguage.say("start"), app.sheet).dispatchEvent("click"));
}

/** Whether it is a game or a draft, with nothing open that a fresh page would not have. */
function showsStoredBoard({ page }: App): Promise<boolean> {
  return page.evaluate(
    () =>
      Boolean(document.querySelector(".play, .editor")) &&
      !document.querySelector(
        "dialog, .hinting, .edges, .editor .switch[aria-pressed=true]:not(:first-child)",
      ),
  );
}

async function gameOnScreen(walked: App): Promise<unknown> {
  const app = await inItsLanguage(walked);
  await visit(app, PLAY);
  await app.page.keyboard.press("Escape");
  if (await app.button(app.say("continue")).count()) await app.pressSaying("continue");
  // Long enough for a puzzle that was asked for to arrive, and for broken rules to be marked.
  await app.page.waitForTimeout(750);
  const controls = await app.page
    .locator(".controls > :nth-child(-n+2)")
    .evaluateAll((all) => all.map((it) => it.matches(":disabled")));
  return [
    await app.names(),
    controls,
    await app.status.textContent(),
    await app.page.locator(".chip").textContent(),
  ];
}

test(`${ACTIONS} random actions from seed ${SEED} break nothing`, async ({ app, page, errors }) => {
  test.setTimeout(test.info().timeout + ACTIONS * 300);
  const random = seeded(SEED);
  const any = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  const weighted: [number, () => Promise<unknown>][] = [
    [28, () => clickAny(app, "[data-cell]", random())],
    [26, () => clickAny(app, CONTROLS, random())],
    [10, () => doubleTapAny(app, CONTROLS, random())],
    [5, () => clickAny(app, ".transforms .button", random())],
    [20, () => page.keyboard.press(any(KEYS))],
    [7, () => visit(app, any(STOPS))],
    [5, () => changePuzzle(app, any(PUZZLES), random())],
    [
      1,
      async () => {
        // A screen forgets its own choices when it is left.
        const route = any(ROUTES.filter((route) => !NOT_STORED.test(route)));
        await visit(app, PLAY);
        await visit(app, route);
        await expectAsIfFreshlyLoaded(page, `on arriving at ${route}`);
      },
    ],
    [
      2,
      async () =>
        (await app.sheet.getByRole("textbox").count()) && app.sheet.getByRole("textbox").fill(any(TEXTS)),
    ],
    [
      1,
      async () => {
        for (let press = 0; press < 90; press++) await page.keyboard.press("h");
      },
    ],
  ];
  const actions = weighted.flatMap(([weight, act]) => Array<typeof act>(weight).fill(act));
  // The app's own chance is seeded too, so that a failure can be repeated.
  await page.addInitScript(() => {
    Math.random = () => {
      const state = (Number(localStorage.getItem("draws") ?? 1) * 48271) % 2147483647;
      localStorage.setItem("draws", String(state));
      return state / 2147483647;
    };
  });
  await app.start();
  let [loads, sinceCompared] = [0, 0];
  page.on("load", () => loads++);
  for (let done = 0; done < ACTIONS; done++) {
    await any(actions)();
    // Reading the board checks its drawing.
    await app.names();
    if (++sinceCompared >= COMPARE_EVERY && (await showsStoredBoard(app))) {
      await expectAsIfFreshlyLoaded(page, `after action ${done}`);
      sinceCompared = 0;
    }
    expect(errors, `after action ${done}`).toEqual([]);
  }
  expect(loads).toBe(0);

  const before = await gameOnScreen(app);
  await app.reload();
  expect(await gameOnScreen(app)).toEqual(before);
});
