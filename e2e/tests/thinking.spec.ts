// What the board offers at a stall: counts, compared lines, and a hint that finishes its line.

import type { Locator } from "@playwright/test";

import { type App, expect, test } from "../support/app";
import { contrast } from "../support/colours";
import { nameOf, NOTCH_SIDEWAYS, NOTCH_UPRIGHT, plain, showOn } from "../support/devices";
import { EASY, generate, hintsFor, NEEDS_EQUAL_LINES } from "../support/puzzles";

/** Rows 2, 5 and 6 are finished, and the first two of them fit row 1. */
const ROWS = [".10...", "010101", "1.....", ".....1", "110010", "101100"];
const COMPARED = ROWS.join("");

const count = (app: App, line: string) => app.button(new RegExp(`^${line} (lacks|is finished)`));

/** The rows, from 1, that these drawings lie on. */
async function rowsUnder(app: App, selector: string): Promise<number[]> {
  const grid = await boxOf(app.page.getByRole("grid"));
  const side = Math.sqrt(await app.cells.count());
  const boxes = await Promise.all((await app.page.locator(selector).all()).map(boxOf));
  return boxes.map((box) => Math.ceil(((box.y + box.height / 2 - grid.y) / grid.height) * side));
}

async function boxOf(element: Locator) {
  const box = await element.boundingBox();
  if (!box) throw new Error("It is not drawn");
  return box;
}

test("counts say what a line lacks, and a finished line has only a tick", async ({ app }) => {
  await app.open(EASY);
  await app.press("Game menu", "Counts beside each line", "Close");
  await expect(count(app, "Row 3")).toHaveAccessibleName("Row 3 lacks one 0 and two 1s");
  await expect(count(app, "Row 4").locator("span")).toHaveText(["3"]);
  await expect(count(app, "Row 4")).toHaveAccessibleName("Row 4 lacks three 1s");
  for (const cell of [18, 20, 22]) await app.write(cell, "1");
  await expect(count(app, "Row 4")).toHaveAccessibleName("Row 4 is finished");
  await expect(count(app, "Row 4")).toHaveText("");
  await expect(count(app, "Row 4").locator("use")).toHaveAttribute("href", "#icon-check");
});

test("a count brings out its line and the finished ones that fit, at no cost", async ({ app, page }) => {
  await app.open(COMPARED);
  await app.press("Counts");
  await count(app, "Row 1").click();
  await expect(app.status).toContainText("It could still copy row 2 and row 5.");
  await expect(count(app, "Row 1")).toHaveAttribute("aria-pressed", "true");
  expect(await rowsUnder(app, ".outline")).toEqual([1, 2, 5]);
  expect(await rowsUnder(app, ".veil")).toEqual([3, 4, 6]);

  await app.write(0, "0");
  await expect.poll(() => rowsUnder(app, ".outline")).toEqual([1, 2]);
  await app.press("Undo", "Turn");
  await expect(page.locator(".veil")).toHaveCount(0);
  await count(app, "Column 6").click();
  await expect(app.status).toContainText("column 2 and column 5");
  await count(app, "Column 6").click();
  await expect(page.locator(".veil")).toHaveCount(0);
  await app.solve();
  await expect(app.result).toContainText("no hints");
});

test("the keyboard compares lines too, and a hint takes over", async ({ app, page }) => {
  await app.open(COMPARED);
  await app.press("Counts");
  await app.cells.first().focus();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(count(app, "Row 1")).toBeFocused();
  await expect(app.status).toContainText("Row 1 lacks two 0s and two 1s");
  await page.keyboard.press("c");
  await expect(app.status).toContainText("Column 1 lacks");
  await page.keyboard.press("Escape");
  await expect(page.locator(".veil")).toHaveCount(0);
  for (const key of ["r", "h"]) await page.keyboard.press(key);
  await expect(page.locator(".outline")).toHaveCount(1);
  await expect(page.locator(".veil")).toHaveCount(0);
});

test("where lines may be equal, none is offered to compare with", async ({ app, page }) => {
  await app.go("enter");
  await app.paste(`${NEEDS_EQUAL_LINES} equal-lines`);
  await app.verdict();
  await app.afterDealing(() => app.press("Play"));
  await app.cells.first().focus();
  await page.keyboard.press("r");
  await expect(app.status).toContainText("may be the same");
  await expect(page.locator(".outline")).toHaveCount(1);
});

test("the lesson on duplicate avoidance has counts to try it with", async ({ app, page }) => {
  await app.go("learn/lesson/duplicate");
  await expect(page.getByText("Let the board compare")).toBeVisible();
  await count(app, "Row 3").click();
  await expect(page.locator(".board [aria-live]")).toContainText("It could still copy row 6.");
  expect(await rowsUnder(app, ".outline")).toEqual([3, 6]);
});

test("a hint offers the rest of its line, and counts once", async ({ app }) => {
  const hints = hintsFor(generate(10, 5, 1, 1, 16)[0]);
  const lineOf = (words: string) => /(row|column) \d+/i.exec(words)?.[0].toLowerCase();
  const isHard = ({ words }: (typeof hints)[0]) => /enumeration/i.test(words);
  const first = hints.findIndex(
    (hint, at) => isHard(hint) && isHard(hints[at + 1]) && lineOf(hint.words) === lineOf(hints[at + 1].words),
  );
  await app.open(hints[first].position);
  await app.press("Hint", "Show why", "Fill in");
  await expect(app.hint).toContainText(new RegExp(`${lineOf(hints[first].words)} has more to give`, "i"));
  expect(await app.board()).toBe(hints[first + 1].position);
  await app.press("Show the rest");
  await expect(app.page.locator(".cell.target").first()).toBeVisible();
  await app.press("Fill in");
  await expect.poll(() => app.board()).toBe(hints[first + 2].position);
  await app.page.keyboard.press("Escape");
  await app.solve();
  await expect(app.result).toContainText("· 1 hint");
  await app.press("Review");
  await expect(app.button(/^The hint went on/).first()).toBeVisible();
});

for (const device of [plain(320, 568), plain(375, 667), NOTCH_UPRIGHT, NOTCH_SIDEWAYS]) {
  test(`no button is near the board, and no tag on another line, at ${nameOf(device)}`, async ({
    app,
    page,
  }) => {
    await showOn(page, device);
    await app.start();
    await app.open(generate(10, 3, 1)[0]);
    const grid = await boxOf(page.getByRole("grid"));
    const tools = await boxOf(page.getByRole("group", { name: "Board tools" }));
    const isBeside = tools.x >= grid.x + grid.width + 16;
    expect(isBeside || tools.y >= grid.y + grid.height + 44).toBe(true);
    await app.cells.nth(40).focus();
    await page.keyboard.press("r");
    const tag = await boxOf(page.locator(".outline .number"));
    expect(tag.x).toBeGreaterThanOrEqual(0);
    expect(tag.x + tag.width).toBeLessThanOrEqual(grid.x + 5);
  });
}

test("in the dark, an empty cell stands out from the page", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open(EASY);
  const [edge, ground] = await app.cells
    .first()
    .evaluate((cell) => [
      /rgb\(.*?\)/.exec(getComputedStyle(cell).boxShadow)?.[0] ?? "",
      getComputedStyle(document.body).backgroundColor,
    ]);
  expect(contrast(edge, ground)).toBeGreaterThanOrEqual(3);
});

test("the easy move steps back after three wins, also on a later start", async ({ app }) => {
  await app.start();
  const detail = app.status.getByText("Look for two alike");
  for (let wins = 0; wins < 3; wins++) {
    await expect(detail).toBeVisible();
    await app.solve();
    await app.afterDealing(() => app.press("Next puzzle"));
  }
  await expect(detail).toBeHidden();
  await app.reload();
  await expect(app.status).toContainText("There is an easy move");
  await expect(detail).toBeHidden();
});

test("Next puzzle is ready before it is asked for", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        this.addEventListener("message", ({ data }: MessageEvent<string>) => {
          if (data.includes("Puzzle")) document.documentElement.dataset.made = data;
        });
      }
    };
  });
  await app.start();
  const first = await app.newPuzzle(10, 4);
  await app.solve();
  await expect(page.locator("html")).not.toHaveAttribute(
    "data-made",
    new RegExp(first.replaceAll(".", "\\.")),
  );
  const made = await page.locator("html").getAttribute("data-made");
  expect(made).toContain(await app.afterDealing(() => app.press("Next puzzle")));
});
