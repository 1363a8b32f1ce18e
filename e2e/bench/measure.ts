import type { CDPSession, Page } from "@playwright/test";

export function percentile(samples: number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
}

/** Prints a figure beside the most that it should be. A miss is reported, never a failure. */
export function report(what: string, value: number, unit: string, target?: number): void {
  const beside = target === undefined ? "" : `target ${target} ${unit}${value <= target ? "" : "   MISSED"}`;
  console.log(`${what.padEnd(66)}${value.toFixed(1).padStart(9)} ${unit.padEnd(4)} ${beside}`);
}

const sessions = new WeakMap<Page, CDPSession>();

export async function slowCpu(page: Page, rate: number): Promise<void> {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
}

/** Sends requests to a fresh worker of the page's build, and times each from sending to reply. */
export function timeRequests(page: Page, requests: unknown[]): Promise<{ ms: number; reply: string }[]> {
  return page.evaluate(
    async (json) => {
      const folder = `app-${document.documentElement.dataset.build}`;
      const module = await WebAssembly.compileStreaming(fetch(`${folder}/nuleen-app_bg.wasm`));
      const worker = new Worker(`${folder}/worker.js`, { type: "module" });
      const ask = (request: string) =>
        new Promise<string>((resolve) => {
          worker.onmessage = (event: MessageEvent<string>) => resolve(event.data);
          worker.postMessage(request);
        });
      worker.postMessage([module]);
      await ask("is the worker up?");
      const timed = [];
      for (const request of json.split("\n")) {
        const start = performance.now();
        const reply = await ask(request);
        timed.push({ ms: performance.now() - start, reply });
      }
      worker.terminate();
      return timed;
    },
    requests.map((request) => JSON.stringify(request)).join("\n"),
  );
}

/** From now on, each page notes when `selector` was first painted. */
export async function notePaintOf(page: Page, selector: string): Promise<void> {
  await page.addInitScript((selector) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => performance.mark(selector)));
    }).observe(document, { childList: true, subtree: true, attributes: true });
  }, selector);
}

export async function paintTime(page: Page, selector: string): Promise<number> {
  const noted = await page.waitForFunction(
    (name) => performance.getEntriesByName(name).at(0)?.startTime,
    selector,
    { polling: 200 },
  );
  return (await noted.jsonValue()) ?? NaN;
}
