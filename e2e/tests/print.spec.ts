// The command line's tests read the grids back from the paper. These follow each choice to the PDF.

import { execFileSync } from "node:child_process";

import { type App, expect, test } from "../support/app";
import { EASY, generate, rateAll } from "../support/puzzles";

interface Printed {
  pages: string[];
  paper: string;
  codes: string[];
}

async function print(app: App): Promise<Printed> {
  await app.pressSaying("print-make");
  await expect(app.sheet).toContainText(app.say("print-ready"));
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.pressSaying("download")]);
  expect(download.suggestedFilename()).toMatch(/^nuleen-[\d-]+\.pdf$/);
  await app.pressSaying("close");
  const file = await download.path();
  const text = execFileSync("pdftotext", ["-raw", file, "-"], { encoding: "utf8" });
  const paper =
    /Page size:.*\((\w+)\)/.exec(execFileSync("pdfinfo", [file], { encoding: "utf8" }))?.[1] ?? "";
  return { pages: text.split("\f").slice(0, -1), paper, codes: text.match(/NL\d-[\w-]+/g) ?? [] };
}

test("a ramp of new puzzles is made offline, with the answers on a page of their own", async ({
  app,
  page,
  site,
}) => {
  await app.start();
  await app.waitUntilStoredOffline();
  await site.stop();
  await app.go("print");
  await app.press("8×8", "Rising from easy to expert", "2", "Letter");
  await page.getByLabel("How many").fill("5");
  const { pages, paper, codes } = await print(app);
  expect([pages.map((text) => text.includes("Answers")), paper]).toEqual([
    [false, false, false, true],
    "letter",
  ]);
  expect(rateAll(codes).map(({ level, solution }) => [level, solution.length])).toEqual(
    [1, 2, 3, 4, 5].map((level) => [level, 64]),
  );
});

test("the game menu prints the puzzle on screen, whose code opens it again", async ({ app }) => {
  await app.open(EASY);
  await app.press("Game menu");
  await app.sheet.getByRole("link", { name: /^Print/ }).click();
  await app.press("Answers on pages of their own");
  const { pages, paper, codes } = await print(app);
  expect([pages.length, paper, codes.length]).toEqual([1, "A4", 1]);
  await app.go("enter");
  await app.paste(codes[0]);
  expect(await app.board()).toBe(EASY);
});

test("own puzzles keep their names as text, and can be left out", async ({ app }) => {
  const names = ["Zoe\u0308’s (crème) \\ <b>", "Left out", "Пазл"];
  await app.go("enter");
  for (const [index, clues] of generate(6, 2, 1, 3).entries()) {
    await app.paste(clues);
    await app.savePuzzle(names[index]);
  }
  await app.go("print/own");
  await app.press(/Left out/, "Make PDF");
  await expect(app.sheet).toContainText("show as question marks");
  await app.press("Close", /Пазл/);
  const { pages, codes } = await print(app);
  expect(pages[0]).toContain("Zoë’s (crème) \\ <b>");
  expect(codes).toHaveLength(1);
});

test("with nothing to print, or too much, the screen says why", async ({ app, page }) => {
  await app.go("print/favorites");
  await expect(page.locator("main")).toContainText(app.say("favorites-none-detail"));
  await expect(app.button("Make PDF")).toBeDisabled();
  await app.press("New");
  for (const count of ["", "0", "2.5", "100000"]) {
    await page.getByLabel("How many").fill(count);
    await expect(page.getByRole("alert")).toContainText(
      count === "100000" ? "One PDF holds up to" : "Type a number from 1 to",
    );
    await expect(app.button("Make PDF")).toBeDisabled();
  }
});

test("two own puzzles with the same clues are chosen one by one", async ({ app, page }) => {
  await app.go("enter");
  await app.paste(EASY);
  for (const name of ["Monday", "Tuesday"]) await app.savePuzzle(name);
  await app.go("print/own");
  await app.press(/Monday/);
  await expect(page.locator("[aria-pressed=true] .name")).toHaveText(["Tuesday"]);
});

test.describe("in French", () => {
  test.use({ locale: "fr-BE" });

  test("the sheet is French too", async ({ app }) => {
    await app.go("print");
    const { pages } = await print(app);
    expect(pages[0]).toContain(app.say("sheet-title"));
    expect(pages.at(-1)).toContain(app.say("sheet-answers"));
    expect(pages.join()).not.toMatch(/\w\?\w|Binary/);
  });
});
