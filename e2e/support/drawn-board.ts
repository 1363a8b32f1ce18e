// Holds what each cell shows against what its name says, so that a test which reads names sees too.

import { contrast, type Hue, hueOf } from "./colours";
import { messagesFor, type Say } from "./messages";

export const CELLS = "main [role=gridcell] button";

interface DrawnCell {
  name: string;
  text: string;
  fill: string;
  ink: string;
  isVisible: boolean;
  isRinged: boolean;
}

export interface DrawnBoard {
  language: string;
  columns: number;
  cells: DrawnCell[];
}

/** Runs in the page, in one go, so that nothing can change between a name and its drawing. */
export function lookAtBoard(selector: string): DrawnBoard {
  const cells = [...document.querySelectorAll(selector)].map((cell) => {
    const style = getComputedStyle(cell);
    return {
      name: cell.getAttribute("aria-label") ?? "",
      text: cell.textContent ?? "",
      fill: style.backgroundColor,
      ink: style.color,
      isVisible:
        style.visibility === "visible" &&
        style.display !== "none" &&
        style.opacity !== "0" &&
        style.fontSize !== "0px",
      isRinged: cell.classList.contains("target"),
    };
  });
  const columns = document.querySelector(selector)?.closest("[role=row]")?.childElementCount ?? 0;
  return { language: document.documentElement.lang, columns, cells };
}

const SYMBOLS = [
  { symbol: "digit-0", glyph: "0", hue: "blue" },
  { symbol: "digit-1", glyph: "1", hue: "amber" },
  { symbol: "circle", glyph: "●", hue: "blue" },
  { symbol: "square", glyph: "■", hue: "amber" },
  { symbol: "letter-o", glyph: "O", hue: "blue" },
  { symbol: "letter-x", glyph: "X", hue: "amber" },
] as const;

interface Meaning {
  glyph: string;
  fill: Hue;
  /** The colour of a symbol that has no fill to tell it. */
  ink?: Hue;
}

/** What a cell of this name must show, or nothing if no cell at that place can have the name. */
function meaningOf(say: Say, name: string, row: number, column: number): Meaning | undefined {
  const begins = (key: string, contents: string) =>
    `${name},`.startsWith(`${say(key, { row, column, contents })},`);
  const written = SYMBOLS.find(({ symbol }) => begins("cell", say("symbol", { symbol })));
  if (!written && !begins("cell", say("cell-empty"))) return undefined;
  const unfilled =
    SYMBOLS.find(({ symbol }) => name.includes(say("cell-supposed", { cell: "", symbol }))) ??
    SYMBOLS.find(({ symbol }) => begins("cell-pencil", say("symbol", { symbol })));
  if (unfilled) return { glyph: unfilled.glyph, fill: "grey", ink: unfilled.hue };
  return { glyph: written?.glyph ?? "", fill: written?.hue ?? "grey" };
}

function faultOf(cell: DrawnCell, meaning: Meaning | undefined): string | undefined {
  if (!meaning) return "is no name for the cell at its place";
  const glyph = meaning.glyph || (cell.isRinged ? "?" : "");
  if (cell.text !== glyph) return cell.text ? `shows ${cell.text}` : "shows nothing";
  if (hueOf(cell.fill) !== meaning.fill) return `is filled with ${hueOf(cell.fill)}`;
  if (meaning.ink && hueOf(cell.ink) !== meaning.ink) return `is written in ${hueOf(cell.ink)}`;
  if (glyph && !(cell.isVisible && contrast(cell.ink, cell.fill) >= 3)) return "cannot be read";
  return undefined;
}

/** Tests read the same names over and over. */
const meanings = new Map<string, Meaning | undefined>();

/** The names of the cells, row by row. Throws if a cell shows something else than its name says. */
export function truthfulNames({ language, columns, cells }: DrawnBoard): string[] {
  const faults = cells.flatMap((cell, index) => {
    const [row, column] = [Math.floor(index / columns) + 1, (index % columns) + 1];
    const key = [language, row, column, cell.name].join();
    if (!meanings.has(key)) meanings.set(key, meaningOf(messagesFor(language), cell.name, row, column));
    const fault = faultOf(cell, meanings.get(key));
    return fault ? [`"${cell.name}" ${fault}`] : [];
  });
  if (faults.length > 0)
    throw new Error(`${faults.length} of ${cells.length} cells belie their names:\n${faults.join("\n")}`);
  return cells.map(({ name }) => name);
}
