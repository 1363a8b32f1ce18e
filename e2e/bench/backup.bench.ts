// A profile on disk, since a private one keeps its database and its files in memory.

import { closeSync, openSync, rmSync, statSync, writeSync } from "node:fs";

import { chromium, type Page } from "@playwright/test";

import { App, expect, test } from "../support/app";
import { exported } from "../support/backups";
import { chromiumOptions } from "../support/browser";
import { idOf } from "../support/hoard";
import { report, wasmBytesQuery } from "./measure";

const MB = 1_000_000;
const WASM_PAGES_A_MIB = 16;
const WAIT = { timeout: 600_000 };

interface Backup {
  results: object[];
  solved: object[];
}

/** A file in which the one solve of `sample` comes `count` times, each under an id of its own. */
function writeBackup(file: string, sample: Backup, count: number): void {
  const output = openSync(file, "w");
  const rest = JSON.stringify({ ...sample, results: undefined, solved: undefined });
  writeSync(output, rest.slice(0, -1));
  for (const list of ["results", "solved"] as const) {
    for (let index = 0; index < count; index++) {
      const id = idOf(index);
      writeSync(output, `,${index ? "" : `"${list}":[`}${JSON.stringify({ ...sample[list][0], id })}`);
    }
    writeSync(output, "]");
  }
  writeSync(output, "}");
  closeSync(output);
}

async function measure(page: Page, what: string, work: () => Promise<void>): Promise<void> {
  const longest = await page.evaluateHandle(() => {
    const longest = { ms: 0 };
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) longest.ms = Math.max(longest.ms, duration);
    }).observe({ type: "longtask" });
    return longest;
  });
  const start = performance.now();
  await work();
  report(what, (performance.now() - start) / 1000, "s");
  report("  the longest that the page stood still", (await longest.jsonValue()).ms, "ms");
  report("  wasm memory", (await page.evaluate<number>(await wasmBytesQuery(page))) / MB, "MB");
}

for (const [label, countFor, capMiB] of [
  ["5,000 results", () => 5_000, 256],
  ["50,000 results", () => 50_000, 256],
  ["the largest file", (bytesEach: number) => Math.floor((499 * MB) / bytesEach), 1024],
] as const) {
  test(`a backup of ${label}`, async ({ app: source, site }, testInfo) => {
    await source.start();
    await source.newPuzzle(10, 3);
    await source.solve();
    const sample = JSON.parse(await exported(source)) as Backup;
    const count = countFor(JSON.stringify([sample.results[0], sample.solved[0]]).length);
    const [file, results] = [testInfo.outputPath("backup.json"), `${count.toLocaleString("en")} results`];
    writeBackup(file, sample, count);

    const context = await chromium.launchPersistentContext(testInfo.outputPath("profile"), {
      ...chromiumOptions,
      args: [`--js-flags=--wasm-max-mem-pages=${capMiB * WASM_PAGES_A_MIB}`],
    });
    const app = new App(await context.newPage(), site);
    await app.go("settings");
    const size = `${(statSync(file).size / MB).toFixed(0)} MB`;
    await measure(app.page, `Importing ${results}, ${size}, with wasm capped at ${capMiB} MiB`, async () => {
      await app.page.locator("[type=file]").setInputFiles(file);
      await expect(app.sheet).toContainText(`Added ${results}`, WAIT);
    });
    await app.reload();
    await measure(app.page, "Exporting them, after a start", async () => {
      await app.press("Export backup");
      await expect(app.sheet).toContainText(results, WAIT);
    });
    report("  files", await app.button("Download").count(), "");
    await context.close();
    rmSync(testInfo.outputDir, { recursive: true });
  });
}
