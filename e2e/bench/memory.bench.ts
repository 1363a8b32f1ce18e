import type { CDPSession, Page } from "@playwright/test";

import { expect, test } from "../support/app";
import { report, wasmBytesQuery } from "./measure";

interface Heap {
  usedSize: number;
  embedderHeapUsedSize: number;
}

async function workerHeap(session: CDPSession, targetId: string): Promise<Heap> {
  const { sessionId } = await session.send("Target.attachToTarget", { targetId, flatten: false });
  const call = (id: number, method: string) =>
    new Promise<Heap>((resolve) => {
      session.on("Target.receivedMessageFromTarget", (event) => {
        const reply = JSON.parse(event.message) as { id?: number; result: Heap };
        if (event.sessionId === sessionId && reply.id === id) resolve(reply.result);
      });
      void session.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id, method }) });
    });
  await call(1, "HeapProfiler.collectGarbage");
  return call(2, "Runtime.getHeapUsage");
}

/** The wasm memories and, after collecting garbage, the JavaScript and DOM heaps of page and workers. */
async function kilobytesInUse(page: Page): Promise<number> {
  const wasmBytes = await wasmBytesQuery(page);
  const sizes = [await page.evaluate<number>(wasmBytes)];
  for (const worker of page.workers()) sizes.push(await worker.evaluate<number>(wasmBytes));

  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const heaps: Heap[] = [await session.send("Runtime.getHeapUsage")];
  const workers = (await session.send("Target.getTargets")).targetInfos.filter(
    ({ type }) => type === "worker",
  );
  for (const { targetId } of workers) heaps.push(await workerHeap(session, targetId));
  expect(workers.length).toBeGreaterThan(0);
  await session.detach();
  return (
    [...sizes, ...heaps.map((heap) => heap.usedSize + heap.embedderHeapUsedSize)].reduce((a, b) => a + b) /
    1024
  );
}

/** Plays by hints inside the page, so that the test tools leave nothing behind in its memory. */
function play(page: Page, games: number): Promise<void> {
  return page.evaluate(async (games) => {
    const pause = () => new Promise((resolve) => setTimeout(resolve));
    for (let game = 0; game < games; game++) {
      while (!document.querySelector(".over")) {
        for (let press = 0; press < 3; press++) {
          dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
          await Promise.resolve();
        }
        await pause();
      }
      document.querySelector<HTMLElement>(".controls .primary")?.click();
      while (document.querySelector(".over")) await pause();
    }
  }, games);
}

test("memory", async ({ app, page }) => {
  await app.start();
  await app.newPuzzle(6, 3);
  await app.waitUntilStoredOffline();
  await play(page, 50);
  const early = await kilobytesInUse(page);
  await play(page, 450);
  const late = await kilobytesInUse(page);
  report("Memory of page and worker after 50 games", early, "KB");
  report("Growth from there to 500 games", 100 * (late / early - 1), "%", 10);
  await app.go("scores");
  await expect(page.locator(".figures")).toContainText("500 solved");
});
