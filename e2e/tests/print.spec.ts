// The command line's tests read the grids back from the paper. These follow each choice to the PDF.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

import { type App, expect, test } from "../support/app";
import { EASY, generate, nuleen, rate, rateAll } from "../support/puzzles";
import { local } from "../support/storage";

interface Printed {
  pages: string[];
  paper: string;
  codes: string[];
  file: string;
}

const scan = (picture: string): string => nuleen(["scan", picture]).replace(/\s/g, "");

function qrCodesIn(picture: string): string[] {
  const options = ["--quiet", "--raw", "--nodbus", picture];
  return execFileSync("zbarimg", options, { encoding: "utf8" }).trim().split("\n").sort();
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
  return { pages: text.split("\f").slice(0, -1), paper, codes: text.match(/NL\d-[\w-]+/g) ?? [], file };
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
  await app.press("8×8", "A range of levels", "2", "Letter");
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

test("a class gets a range of levels, under a title that stays text", async ({ app, page }) => {
  const title = "Τάξη 5 <b>&amp; (Monday)";
  await app.go("print");
  await app.press("6×6", "A range of levels", "A line for name and date");
  await page.getByRole("combobox", { name: "From" }).selectOption("2");
  await page.getByRole("combobox", { name: "Up to" }).selectOption("3");
  await page.getByLabel("Title").fill(title);
  const { pages, codes } = await print(app);
  expect(rateAll(codes).map(({ level }) => level)).toEqual([2, 2, 3, 3]);
  expect(pages.map((text) => [text.includes(title), text.includes("Name Date")])).toEqual([
    [true, true],
    [true, false],
  ]);
});

test("the preview is the first page, whose QR code opens the puzzle", async ({ app, page, site }) => {
  await app.open(EASY);
  await app.go("print/game");
  await app.press("Make PDF");
  const preview = app.sheet.getByRole("img", { name: "The first page" });
  const drawn = await preview.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 1240, height: 1754 });
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL().split(",")[1];
  });
  const [shown, printed] = ["shown", "printed"].map((name) => test.info().outputPath(name));
  writeFileSync(`${shown}.png`, drawn, "base64");
  await app.press("Close");
  const { pages, codes, file } = await print(app);
  execFileSync("pdftoppm", ["-png", "-singlefile", "-r", "150", file, printed]);

  const link = `${site.url}#/p/${codes[0]}`;
  for (const picture of [`${shown}.png`, `${printed}.png`]) {
    expect([qrCodesIn(picture), scan(picture)]).toEqual([[link], EASY]);
  }
  expect(pages[0]).toContain(`open ${site.url} and`);
  await app.open(generate(8, 1, 1)[0]);
  await page.goto(link);
  await expect.poll(() => app.board()).toBe(EASY);
});

test("a week of dailies has each day's own puzzle, and its answers give a begun one away", async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 2, 4, 12));
  await app.go("daily");
  await app.press("Play today’s puzzle");
  await expect(page.getByRole("grid")).toBeVisible();
  const wednesday = await app.board();
  const isGivenAway = async () => (await local(page, "game.")).join().includes('"second_try":true');
  expect(await isGivenAway()).toBe(false);
  await app.go("print");
  await app.press("A week of daily puzzles", "Next week");
  await expect(app.button("Next week")).toBeDisabled();
  await app.press("Previous week");
  const { pages, codes } = await print(app);
  expect(pages[0]).toMatch(/1 Monday\D+2\b.*2 Tuesday.*3 Wednesday\D+4\b/s);
  const rated = rateAll(codes);
  expect(rated.map(({ level }) => level)).toEqual([1, 2, 2, 3, 4, 4, 5]);
  expect(rated[2]).toEqual(rate(wednesday));
  await expect.poll(isGivenAway).toBe(true);
});

test.describe("without an offline copy", () => {
  test.use({ serviceWorkers: "block" });

  for (const file of ["paper-fonts", "paper-web_bg"]) {
    test(`${file} is fetched only for a PDF, and may fail at first`, async ({ app, errors, page, site }) => {
      const fetched: string[] = [];
      page.on("request", (request) => fetched.push(request.url()));
      site.withhold(new RegExp(file));
      await app.go("print");
      await expect(app.button("Make PDF")).toBeEnabled();
      expect(fetched.join()).not.toContain(file);
      await app.press("Make PDF");
      await expect(app.sheet).toContainText(app.say("print-not-loaded"));
      await app.press("Close");
      expect(fetched.join()).toContain(file);
      expect(errors).toEqual([]);
      site.intercept = undefined;
      expect((await print(app)).codes).toHaveLength(4);
    });
  }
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
  const names = ["Zoe\u0308’s (crème) \\ <b>", "Left out", "Пазл γρίφος Nguyễn", "数独"];
  await app.go("enter");
  for (const [index, clues] of generate(6, 2, 1, 4).entries()) {
    await app.paste(clues);
    await app.savePuzzle(names[index]);
  }
  await app.go("print/own");
  await app.press(/Left out/, "Make PDF");
  await expect(app.sheet).toContainText("show as question marks");
  await app.press("Close", /数独/);
  const { pages, codes } = await print(app);
  expect(pages[0]).toContain("Zoë’s (crème) \\ <b>");
  expect(pages[0]).toContain(names[2]);
  expect(codes).toHaveLength(2);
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
