// Fills a device as years of play would.

import { type App, expect } from "./app";
import { generate, rateAll } from "./puzzles";
import { fixture, local, table } from "./storage";

type Sample = { at: number; puzzle: object };

const sample = (name: string) => (JSON.parse(fixture(name)) as { data: Sample }).data;
const stored = (data: object) => JSON.stringify({ version: 1, data });
export const idOf = (index: number) => ((index * 2654435761) % 2 ** 32).toString(16).padStart(16, "0");

export interface Puzzle {
  clues: string;
  family: string;
}

/** Puzzles with their families, as the command line rates them. */
export function puzzlesOf(count: number): Puzzle[] {
  const all = generate(10, 1, 1, count);
  return rateAll(all).map(({ family }, index) => ({ clues: all[index], family }));
}

/** The rare 10×10 families, from the app's own table, each as a puzzle with no cell left open. */
export async function rareFamilies({ page }: App): Promise<Puzzle[]> {
  const bytes = Buffer.from(
    (await table(page, "rare")).find((row) => (row as number[])[1] === 10) as number[],
  );
  const names = bytes.subarray(4, -4);
  return Array.from({ length: names.length / 16 }, (_, index) => {
    const name = names.readBigUInt64LE(index * 16) | (names.readBigUInt64LE(index * 16 + 8) << 64n);
    const family = name.toString(2).padStart(100, "0");
    return { clues: family, family };
  });
}

export async function storeResults(app: App, puzzles: Puzzle[], origin = "generated"): Promise<void> {
  const result = sample("result");
  const row = ({ clues, family }: Puzzle, index: number): [string, string] => {
    const [id, at, puzzle] = [idOf(index), result.at + index, { ...result.puzzle, clues }];
    return [id, stored({ ...result, id, at, puzzle, family, origin, hints: index % 3 })];
  };
  await table(app.page, "results", puzzles.map(row));
}

export async function storeFavorites(app: App, puzzles: Puzzle[]): Promise<void> {
  const { at, puzzle } = sample("favorite");
  const row = ({ clues, family }: Puzzle, index: number): [string, string] => [
    clues,
    stored({ puzzle: { ...puzzle, clues }, family, at: at + index }),
  ];
  await table(app.page, "favorites", puzzles.map(row));
}

/** The app itself moves them to its database. */
export async function storeUnfinishedGames(app: App, count: number): Promise<void> {
  const game = sample("game");
  const ids = Array.from({ length: count }, (_, index) => idOf(100_000 + index));
  const games = ids.map((id, index) => [`nuleen.game.${id}`, stored({ ...game, id, at: game.at + index })]);
  await app.page.evaluate((games) => games.forEach(([key, text]) => localStorage.setItem(key, text)), games);
  await app.reload();
  await expect.poll(async () => (await local(app.page, "game.")).length).toBeLessThan(20);
  expect((await table(app.page, "games")).length).toBeGreaterThanOrEqual(count);
}
