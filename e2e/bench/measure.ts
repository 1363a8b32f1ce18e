import type { CDPSession, ConsoleMessage, Page } from "@playwright/test";

export function percentile(samples: number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1];
}

/** Prints a figure beside the most that it should be. A miss is reported, never a failure. */
export function report(what: string, value: number, unit: string, target?: number): void {
  const beside = target === undefined ? "" : `target ${target} ${unit}${value <= target ? "" : "   MISSED"}`;
  const figure = value.toFixed(unit === "×" ? 2 : 1);
  console.log(`${what.padEnd(80)}${figure.padStart(9)} ${unit.padEnd(4)} ${beside}`);
}

/** Prints a time as a multiple of the bare page's. */
export function reportRatio(what: string, ms: number, bareMs: number, target?: number): void {
  report(`${what} (${ms.toFixed(0)} ms : ${bareMs.toFixed(0)} ms)`, ms / bareMs, "×", target);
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
      const module = await WebAssembly.compileStreaming(fetch(`${folder}/nuleen-web_bg.wasm`));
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

/**
 * The time from an act until the page paints `selector`. The act gives the page's time at its start.
 * The page only logs the paint, since a test that polled would put work of its own before it.
 */
export async function timeUntilPaint(
  page: Page,
  selector: string,
  act: () => Promise<number>,
): Promise<number> {
  const isNote = (message: ConsoleMessage) => message.text().startsWith(`${selector} at `);
  const [note, start] = await Promise.all([page.waitForEvent("console", isNote), act()]);
  return Number(note.text().split(" ").at(-1)) - start;
}

/** From now on, each page logs when `selector` was first painted. */
export async function notePaintOf(page: Page, selector: string): Promise<void> {
  await page.addInitScript((selector) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => console.debug(`${selector} at ${performance.now()}`)));
    }).observe(document, { childList: true, subtree: true, attributes: true });
  }, selector);
}

/** An expression for the size of the wasm memory, in the page or in one of its workers. It never shrinks. */
export async function wasmBytesQuery(page: Page): Promise<string> {
  const glue = await page.evaluate(
    () => new URL(`app-${document.documentElement.dataset.build}/nuleen-web.js`, location.href).href,
  );
  // Asked again, the glue hands back the instance that is already running.
  return `import("${glue}").then((glue) => glue.initSync().memory.buffer.byteLength)`;
}
