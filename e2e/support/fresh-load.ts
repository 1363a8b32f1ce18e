// A page that has been in use for long must show what a new page would make of the same storage.

import { isDeepStrictEqual } from "node:util";

import { expect, type Page } from "@playwright/test";

import { CELLS } from "./drawn-board";

/** Runs in the page. Notices and the running clock belong to the moment, and are left out. */
function drawing(cellSelector: string) {
  const cells = [...document.querySelectorAll(cellSelector)].map(
    (cell) => `${cell.ariaLabel} | ${cell.textContent} | ${cell.className}`,
  );
  const frames = [...document.querySelectorAll("main .outline")].map(
    (frame) => `${frame.className} ${frame.getAttribute("style")}`,
  );
  const words: string[] = [];
  const texts = document.createTreeWalker(document.querySelector("main") ?? document, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const holder = text.parentElement;
    if (!text.textContent || !holder?.checkVisibility({ visibilityProperty: true })) continue;
    if (holder.closest(".cells, .notices, .clock .time")) continue;
    words.push(text.textContent + (holder.closest(":disabled") ? " (disabled)" : ""));
  }
  const { lang, dataset } = document.documentElement;
  return { lang, theme: dataset.theme, cells, frames, words };
}

async function storageOf(page: Page) {
  return {
    address: page.url(),
    lasting: await page.context().storageState({ indexedDB: true }),
    ofTab: await page.evaluate(() => Object.entries<string>(sessionStorage)),
  };
}

type Stored = Awaited<ReturnType<typeof storageOf>>;

/** In a context of its own, so that nothing that it does reaches the page that it copies. */
async function loadAfresh(like: Page, { address, lasting, ofTab }: Stored): Promise<Page> {
  const browser = like.context().browser();
  if (!browser) throw new Error("the page has no browser to open another in");
  const context = await browser.newContext({
    storageState: lasting,
    viewport: like.viewportSize(),
    serviceWorkers: "block",
  });
  await context.addInitScript((entries) => {
    for (const [key, value] of entries) sessionStorage.setItem(key, value);
  }, ofTab);
  const fresh = await context.newPage();
  await fresh.goto(address);
  await expect(fresh.locator(".app")).toBeVisible();
  return fresh;
}

/** Only reads `page`. Its screen must be one that the address and the storage decide. */
export async function expectAsIfFreshlyLoaded(page: Page, message: string): Promise<void> {
  let stored = await storageOf(page);
  let fresh = await loadAfresh(page, stored);
  try {
    await expect(async () => {
      const [used, unused] = await Promise.all([page, fresh].map((it) => it.evaluate(drawing, CELLS)));
      // A puzzle that was on its way may have arrived since the copy was made.
      const now = isDeepStrictEqual(used, unused) ? stored : await storageOf(page);
      if (!isDeepStrictEqual(now, stored)) {
        await fresh.context().close();
        [stored, fresh] = [now, await loadAfresh(page, now)];
      }
      expect(used, message).toEqual(unused);
    }).toPass({ timeout: 20_000, intervals: [100, 200, 400] });
  } finally {
    await fresh.context().close();
  }
}
