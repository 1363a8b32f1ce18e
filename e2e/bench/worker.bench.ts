import { readFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "../support/app";
import { rate } from "../support/puzzles";
import { ROOT } from "../support/site";
import { percentile, report, timeRequests } from "./measure";

const SIZES = [6, 8, 10];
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
        const request = (seed: number) =>
          type === "Rare"
            ? { GenerateRare: [size, level, seed, families] }
            : { Generate: [size, level, seed] };
        const made = await timeRequests(page, seeds(300).map(request));
        expect(rate(/[01.]{36,}/.exec(made[0].reply)?.[0] ?? "").level).toBe(level);
        report(
          `New puzzle, ${size}×${size} level ${level} ${type}, 99th percentile of 300`,
          percentile(times(made), 99),
          "ms",
          16,
        );
      }
    }
  }
});

test("drills", async ({ page }) => {
  for (const tactic of ["pair", "gap", "count", "duplicate", "enumeration", "combined", "lookahead"]) {
    const slowest = [];
    for (const size of SIZES) {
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
  const grids =
    readFileSync(path.join(ROOT, "crates/engine/benches/slow-grids.txt"), "utf8").match(/^[01.]{100}$/gm) ??
    [];
  const slowest = { sparse: 0, unsolvable: 0 };
  for (const grid of grids) {
    const [{ ms, reply }] = await timeRequests(page, [{ Verdict: grid }]);
    const kind = reply.includes("Several") ? "sparse" : "unsolvable";
    slowest[kind] = Math.max(slowest[kind], ms);
  }
  for (const [kind, ms] of Object.entries(slowest))
    report(`Editor verdict, slowest known ${kind} 10×10, in a cold worker`, ms, "ms", 200);
});
