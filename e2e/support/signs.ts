// Puzzles with signs: making them, seeing them on the board, and drawing them as another app would.

import type { Page } from "@playwright/test";

import { CELLS } from "./drawn-board";
import { cellsOf, nuleen } from "./puzzles";

export const withSigns = (size: number, level: number, seed: number): string =>
  nuleen(["generate", "--signs", "--size", `${size}`, "--level", `${level}`, "--seed", `${seed}`]).trim();

/** The `across:… down:…` of a one-line puzzle. */
export const signsOf = (grid: string): string => /across:\S+ down:\S+/.exec(grid)?.[0] ?? "";

/** Each sign of a square, with its two cells. */
export function signList(grid: string): { mark: string; cells: [number, number] }[] {
  const side = Math.sqrt(cellsOf(grid).length);
  const [across, down] = signsOf(grid)
    .split(" ")
    .map((part) => [...part.split(":")[1]]);
  const inRow = (mark: string, index: number) => {
    const cell = index + Math.floor(index / (side - 1));
    return { mark, cells: [cell, cell + 1] as [number, number] };
  };
  const inColumn = (mark: string, cell: number) => ({ mark, cells: [cell, cell + side] as [number, number] });
  return [...across.map(inRow), ...down.map(inColumn)].filter(({ mark }) => mark !== ".");
}

/** The signs as they are drawn: by the strokes that lie midway between each two cells. */
export function drawnSigns(page: Page): Promise<string> {
  return page.evaluate((selector) => {
    const centre = (element: Element) => {
      const box = element.getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const cells = [...document.querySelectorAll(selector)];
    const columns = cells[0].closest("[role=row]")?.childElementCount ?? 0;
    const strokes = [...document.querySelectorAll<SVGPathElement>("main .board .sign path")];
    const between = (one: Element, other: Element) => {
      const [x, y] = [0, 1].map((axis) => (centre(one)[axis] + centre(other)[axis]) / 2);
      const path = strokes.find((it) => Math.hypot(centre(it)[0] - x, centre(it)[1] - y) < 1.5);
      if (!path) return ".";
      return path.isPointInStroke(new DOMPoint(10, 10)) ? "x" : "=";
    };
    const across = cells.flatMap((it, at) => ((at + 1) % columns ? [between(it, cells[at + 1])] : []));
    const down = cells.slice(columns).map((it, at) => between(cells[at], it));
    return `across:${across.join("")} down:${down.join("")}`;
  }, CELLS);
}

/** A PNG of a phone's screen with discs and crescents. Clues are shaded; `position` has the rest. */
export async function screenshot(page: Page, clues: string, position: string): Promise<Buffer> {
  const scene = { clues: cellsOf(clues), position: cellsOf(position), signs: signList(clues) };
  return Buffer.from(await page.evaluate(draw, scene), "base64");
}

function draw(scene: { clues: string; position: string; signs: ReturnType<typeof signList> }): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: 750, height: 1334 });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const side = Math.sqrt(scene.clues.length);
  const disc = (colour: string, x: number, y: number, radius: number) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 7);
    pen.fill();
  };
  const centre = (cell: number) => [(cell % side) * 100 + 50, Math.floor(cell / side) * 100 + 50];
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, 750, 1334);
  pen.translate(45, 300);
  pen.scale(6.6 / side, 6.6 / side);
  for (const [cell, digit] of [...scene.position].entries()) {
    const [[x, y], ground] = [centre(cell), scene.clues[cell] === "." ? "#fff" : "#e9ebee"];
    Object.assign(pen, { fillStyle: ground, strokeStyle: "#cfd3d8", lineWidth: 2 });
    pen.fillRect(x - 50, y - 50, 100, 100);
    pen.strokeRect(x - 50, y - 50, 100, 100);
    if (digit !== ".") disc(digit === "0" ? "#e9862a" : "#5660c9", x, y, 25);
    if (digit === "1") disc(ground, x - 14, y - 10, 20);
  }
  Object.assign(pen, { font: "bold 30px sans-serif", textAlign: "center", textBaseline: "middle" });
  for (const { mark, cells } of scene.signs) {
    const [x, y] = [0, 1].map((axis) => (centre(cells[0])[axis] + centre(cells[1])[axis]) / 2);
    disc("#fff", x, y, 13);
    pen.fillStyle = "#444";
    pen.fillText(mark === "x" ? "×" : "=", x, y + 1);
  }
  return canvas.toDataURL("image/png").split(",")[1];
}
