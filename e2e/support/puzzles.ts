import { execFileSync } from "node:child_process";
import path from "node:path";

import { ROOT } from "./site";

const NULEEN = path.join(process.env.CARGO_TARGET_DIR ?? path.join(ROOT, "target"), "debug/nuleen");

export const nuleen = (words: string[], input?: string): string =>
  execFileSync(NULEEN, words, { input, encoding: "utf8", maxBuffer: 2 ** 26 });

export interface Rating {
  solutions: number;
  level: number;
  solution: string;
  family: string;
  family_size: number;
}

/** What the command line, a native build of the engine, says of a one-line puzzle. */
export function rate(clues: string): Rating {
  return rateAll([clues])[0];
}

export function rateAll(puzzles: string[]): Rating[] {
  const lines = nuleen(["rate", "--json"], puzzles.join("\n")).trim().split("\n");
  return lines.map((line) => JSON.parse(line) as Rating);
}

export const rateInWords = (clues: string): string => nuleen(["rate"], clues);

export function generate(
  size: number | string,
  level: number,
  seed: number,
  count = 1,
  bestOf = 1,
): string[] {
  const options = Object.entries({ size, level, seed, count, "best-of": bestOf }).flatMap(([name, value]) => [
    `--${name}`,
    `${value}`,
  ]);
  return nuleen(["generate", ...options])
    .trim()
    .split("\n");
}

/** Each hint on the way through a puzzle that needs no lookahead, with the position that it is for. */
export function hintsFor(clues: string): { position: string; words: string }[] {
  const lines = (...flags: string[]) =>
    nuleen(["hint", "--all", ...flags], clues)
      .trim()
      .split("\n");
  const [cells, words] = [[...clues], lines()];
  return lines("--json").map((line, index) => {
    const position = cells.join("");
    for (const [row, column, digit] of (JSON.parse(line) as { cells: number[][] }).cells)
      cells[(row - 1) * sideOf(cellsOf(clues)) + column - 1] = `${digit}`;
    return { position, words: words[index] };
  });
}

/** A one-line puzzle without its shape. */
export const cellsOf = (grid: string): string => /[01.]{16,}/.exec(grid)?.[0] ?? "";
export const sideOf = (grid: string): number => Math.sqrt(grid.length);
export const emptyCells = (grid: string): number[] =>
  [...grid].flatMap((cell, index) => (cell === "." ? [index] : []));
export const withDigit = (grid: string, cell: number, digit: string): string =>
  grid.slice(0, cell) + digit + grid.slice(cell + 1);
export const switched = (grid: string): string =>
  grid.replace(/[01]/g, (digit) => (digit === "0" ? "1" : "0"));

/** The grid whose cell at (row, column) is taken from the place that `source` names. */
export function remapped(
  grid: string,
  source: (row: number, column: number, last: number) => [number, number],
): string {
  const side = sideOf(grid);
  const cell = (index: number) => source(Math.floor(index / side), index % side, side - 1);
  return [...grid].map((_, index) => grid[cell(index)[0] * side + cell(index)[1]]).join("");
}

export const turned = (grid: string): string => remapped(grid, (row, column, last) => [last - column, row]);

export const EASY = ".......0.1..0...10.0.0.0........0.11";
export const NEEDS_LOOKAHEAD =
  "0...0..........1..0.1.0..................11..1....0..0..0.........0..0.1..1......10.............0..0";
export const BEYOND_LOOKAHEAD =
  "........001......0.....1.11......1......0....0.............1..0.0....11..10...............10.1...0.0";
/** It has one solution, with equal lines. */
export const NEEDS_EQUAL_LINES = "...11.0......1..1...0...00.0..0.....";
/** Found by hill climbing on the work of the search. */
export const HOSTILE =
  "0....1.10.....00.....1...1.1..0..0.0.........................1..1.......0..0...............100101111011....1............1.......01..1.......1011.....0.0.1...0...00..1.0........1.....0.....1.......";
