import { readFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "../support/app";
import { rate } from "../support/puzzles";
import { ROOT } from "../support/site";
import { percentile, report, timeRequests } from "./measure";

const SIZES = [6, 8, 10];
const LARGE_SIZES = [12, 14];
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const times = (timed: { ms: number }[]) => timed.map(({ ms }) => ms);

test.beforeEach(async ({ app }) => {
  await app.start();
  await app.waitUntilStoredOffline();
});

test("puzzles", async ({ page }) => {
  const built = await timeRequests(
    page,
    SIZES.map((size) => ({ ConstructRare: size })),
  );
  report(
    "Constructing all 2,202 rare families, in a cold worker",
    times(built).reduce((a, b) => a + b),
    "ms",
    200,
  );
  for (const [index, size] of SIZES.entries()) {
    const families = (JSON.parse(built[index].reply) as { RareFamilies: unknown }).RareFamilies;
    for (const level of [1, 2, 3, 4, 5]) {
      for (const type of ["Random", "Rare"]) {
        const request = (seed: number) => ({
          Generate: [{ size, level, kind: type }, seed, type === "Rare" ? families : []],
        });
        const made = await timeRequests(page, seeds(300).map(request));
        expect(rate(/[01.]{36,}/.exec(made[0].reply)?.[0] ?? "").level).toBe(level);
        report(
          `New puzzle, ${size}×${size} level ${level} ${type}, 99th percentile of 300`,
          percentile(times(made), 99),
          "ms",
          50,
        );
      }
    }
  }
});

test("puzzles with signs", async ({ page }) => {
  for (const size of SIZES) {
    for (const level of [1, 2, 3, 4, 5]) {
      const made = await timeRequests(
        page,
        seeds(300).map((seed) => ({ Generate: [{ size, level, kind: "Signs" }, seed, []] })),
      );
      expect(rate(/[01.]+ across:[^"]+/.exec(made[0].reply)?.[0] ?? "").level).toBe(level);
      const name = `New puzzle, ${size}×${size} level ${level} Signs, 99th percentile of 300`;
      report(name, percentile(times(made), 99), "ms", 100);
    }
  }
});

test("large puzzles", async ({ page }) => {
  test.slow();
  for (const size of [...LARGE_SIZES, 16, 20]) {
    for (const level of [1, 2, 3, 4, 5]) {
      const made = await timeRequests(
        page,
        seeds(300).map((seed) => ({ Generate: [{ size, level, kind: "Random" }, seed, []] })),
      );
      expect(rate(/[01.]{36,}/.exec(made[0].reply)?.[0] ?? "").level).toBe(level);
      const name = `New puzzle, ${size}×${size} level ${level}, 99th percentile of 300`;
      report(name, percentile(times(made), 99), "ms", size > 14 ? 1000 : 250);
    }
  }
});

test("drills", async ({ page }) => {
  for (const tactic of ["pair", "gap", "count", "duplicate", "enumeration", "combined", "lookahead"]) {
    const slowest = [];
    for (const size of [...SIZES, ...LARGE_SIZES]) {
      const made = await timeRequests(
        page,
        seeds(200).map((seed) => ({ Drill: [size, tactic, seed] })),
      );
      expect(made[0].reply).toContain(tactic);
      slowest.push(percentile(times(made), 99));
    }
    report(
      `Drill, ${tactic}, 99th percentile of 200 at its slowest size`,
      Math.max(...slowest),
      "ms",
      tactic === "lookahead" ? 500 : 100,
    );
  }
});

test("verdicts", async ({ page }) => {
  const file = readFileSync(path.join(ROOT, "crates/engine/benches/slow-grids.txt"), "utf8");
  for (const [side, target] of [
    [10, 200],
    [14, 500],
    [20, 1000],
  ]) {
    const slowest = [];
    for (const grid of file.split("\n").filter((line) => line.length === side ** 2 && !line.includes("#")))
      slowest.push(...times(await timeRequests(page, [{ Verdict: grid }])));
    const name = `Editor verdict, slowest known ${side}×${side}, in a cold worker`;
    report(name, Math.max(...slowest), "ms", target);
  }
});
