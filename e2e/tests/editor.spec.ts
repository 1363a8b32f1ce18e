import { readFileSync } from "node:fs";
import path from "node:path";

import { App, expect, test } from "../support/app";
import { cellsOf, EASY, generate, NEEDS_LOOKAHEAD, rate, switched, turned } from "../support/puzzles";
import { ROOT } from "../support/site";

const FORMS = path.join(ROOT, "crates/engine/tests/forms");

test("a puzzle is composed from an empty grid to unique, then made harder", async ({ app, page }) => {
  await app.go("enter");
  await app.press("8×8");
  await app.verdict();
  await app.press("Add a clue");
  expect(await app.verdict()).toContain("More than 1,000 solutions");
  await expect(page.locator(".cell.open")).toHaveCount(63);
  while (!(await app.verdict()).includes("One solution")) await app.press("Add a clue");
  expect(rate(await app.board()).solutions).toBe(1);

  // Typing a one-star puzzle gives a start from which a harder one is sure to be reached.
  const [typed] = generate(8, 1, 1);
  await app.press("Clear");
  await app.cells.first().focus();
  await page.keyboard.type(typed);
  expect(await app.verdict()).toMatch(/One solution: ☆ Easy\s+20 clues. It takes pairs/);
  await app.press("Mark removable clues");
  await page
    .getByRole("button", { name: /removable for 4 stars/ })
    .first()
    .focus();
  await page.keyboard.press("Backspace");
  await expect(app.status).toContainText(/One solution: ☆{4} Hard19 clues/);

  const clues = await app.board();
  await app.reload();
  expect(await app.board()).toBe(clues);
  await app.press("Show solution");
  expect([await app.board(), await app.clues()]).toEqual([rate(clues).solution, clues]);
  await app.press("Undo");
  expect(await app.clues()).toBe(typed);
});

test("the editor tells a broken rule, no solution, and an exact count apart", async ({ app }) => {
  await app.go("enter");
  const cases: [string, RegExp][] = [
    ["111", /Three in a row\s+Row 1/],
    ["00...0", /No solution: check your copy\s+Changing any one ringed clue/],
    ["0", /More than 1,000 solutions/],
    ["00", /^\d{3} solutions/],
  ];
  for (const [start, expected] of cases) {
    await app.paste(start.padEnd(36, "."));
    expect(await app.verdict()).toMatch(expected);
  }
});

test("a newer edit is not held up by an older one", async ({ app, page }) => {
  await page.clock.install();
  await app.go("enter");
  await app.verdict();
  await app.waitUntilStoredOffline();
  // With time stopped, only ending the busy worker can bring an answer.
  await page.clock.pauseAt(Date.now() + 2000);
  await expect.poll(() => page.workers().length).toBe(2);
  for (const worker of page.workers())
    await worker.evaluate(
      () =>
        (onmessage = () => {
          for (;;);
        }),
    );
  await app.cells.nth(0).click();
  await expect(app.status).toHaveAttribute("aria-busy", "true");
  await app.cells.nth(1).click();
  expect(await app.verdict()).toMatch(/^\d{3} solutions/);
});

test("a pasted ☆☆☆☆☆+ puzzle is finished by hints, and keeps its outline stars", async ({ app, page }) => {
  await app.go("enter");
  await app.paste(NEEDS_LOOKAHEAD.replace(/.{10}/g, "$&\r\n").replaceAll(".", "-"));
  expect(await app.verdict()).toContain("☆☆☆☆☆+");
  await app.afterDealing(() => app.press("Play"));
  await expect(app.button(/^New puzzle/)).toContainText("☆☆☆☆☆+");
  expect(await app.followHints()).toContain("Lookahead");
  await expect(app.status).toContainText("Solved");
  await app.go("scores");
  await expect(page.locator(".history")).toContainText(/☆☆☆☆☆\+.*hints · Entered/);
});

test("every sample form gives its grid or its refusal, pasted or opened as a file", async ({ app }) => {
  await app.go("enter");
  await app.press("Paste");
  const cases = readFileSync(path.join(FORMS, "expected.tsv"), "utf8").trim().split("\n").slice(1);
  const reading = async () => {
    const cells = await app.sheet.locator(".cell").allTextContents();
    return (
      cells.map((cell) => cell || ".").join("") ||
      (await app.sheet.locator("[aria-live]").innerText()).toLowerCase()
    );
  };
  for (const [file, expected] of cases.map((line) => line.split("\t"))) {
    const text = readFileSync(path.join(FORMS, file), "utf8");
    const cause = expected
      .replace("refused: ", "")
      .replace("and its row and column", "in row")
      .replace(/^it has signs.*/, "signs");
    const first = expected.startsWith("refused") ? cause.toLowerCase() : cellsOf(expected);
    const readings = expected.startsWith("either:") ? [first, switched(first)] : [first];
    const shows = new RegExp(
      readings.map((it) => it.replace(/[.?]/g, "\\$&").replaceAll("x", "[x×]")).join("|"),
    );
    await app.sheet.getByRole("textbox").fill(text);
    await expect.poll(reading, file).toMatch(shows);
    await app.sheet.getByRole("textbox").fill("");
    const buffer = Buffer.from(`\ufeff${text.replace("\ufeff", "")}`, "utf16le");
    await app.sheet.locator("[type=file]").setInputFiles({ name: file, mimeType: "text/plain", buffer });
    await expect.poll(reading, file).toMatch(shows);
  }
  await app.sheet.getByRole("textbox").fill(EASY + " ".repeat(66_000));
  await expect(app.sheet).toContainText("64 KB");
  await app.press("Close");
  expect(await app.board()).toBe(".".repeat(36));
});

test("an own puzzle is saved, edited and deleted, and its name stays text", async ({ app, page }) => {
  const name = `<img src=x onerror="alert(1)"> & <b>bold</b>`;
  await app.go("enter");
  await app.paste(EASY);
  await app.press("Save");
  await app.sheet.getByRole("textbox").fill(name);
  await app.press("Save");
  await expect(app.notice).toContainText(name);
  await app.press("Clear");
  await app.reload();
  await expect(page.locator(".name")).toHaveText(name);
  await expect(page.locator("img, b")).toHaveCount(0);

  await app.press(`Edit ${name}`);
  await app.cells.first().click({ button: "right" });
  await app.verdict();
  await app.press("Save", "Save changes", `Delete ${name}`);
  await expect(page.locator(".name")).toHaveCount(0);
  await app.press("Restore");
  await app.reload();
  await expect(page.locator(".name")).toHaveCount(1);
  expect(await app.afterDealing(() => app.press(`Play ${name}`))).toBe(`1${EASY.slice(1)}`);
});

test("a shared link opens in a fresh profile, and keeps the game in progress", async ({
  app,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clues = await app.start();
  await app.press("Turn", "Game menu", /^Share puzzle/);
  const copied: string[] = [];
  for (const form of ["link", "code", "text"]) {
    await app.press(`Copy ${form}`);
    await expect(app.sheet.getByText("Copied.")).toHaveCount(copied.length + 1);
    copied.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  const shared = await app.clues();
  expect(shared).not.toBe(clues);

  const friend = new App(await (await browser.newContext()).newPage(), app.site);
  await friend.page.goto(copied[0]);
  await expect.poll(() => friend.clues()).toBe(shared);
  await friend.open(EASY);
  await friend.write(0, "1");
  await friend.afterDealing(async () => void (await friend.page.goto(copied[0])));
  await friend.press(/^New puzzle/, /^Resume/);
  expect(await friend.board()).toBe(`1${EASY.slice(1)}`);
  await friend.go("enter");
  for (const text of copied) {
    await friend.paste(text);
    expect(await friend.board()).toBe(shared);
    await friend.press("Clear");
  }
  await friend.page.context().close();
});

test("a turned link resumes its game turned, and a solved grid is no game", async ({ app, page }) => {
  await app.open(EASY);
  await app.write(0, "1");
  await app.newPuzzle(8, 1);
  await app.open(turned(EASY));
  expect(await app.board()).toBe(turned(`1${EASY.slice(1)}`));
  await app.go(`p/${rate(EASY).solution}`);
  await expect(page).toHaveURL(/#\/enter$/);
  expect(await app.verdict()).toContain("Already solved");
  await expect(app.button("Play")).toBeDisabled();

  await app.paste(EASY);
  await app.press("Show solution");
  await app.paste(NEEDS_LOOKAHEAD);
  await app.verdict();
  expect(await app.board()).toBe(NEEDS_LOOKAHEAD);
});

test("a link to clues that are no puzzle opens the editor, and a damaged one says so", async ({
  app,
  page,
}) => {
  await app.go(`p/${EASY.replace("0", ".")}`);
  await expect(page).toHaveURL(/#\/enter$/);
  expect(await app.verdict()).toMatch(/^\d+ solutions/);
  expect(await page.locator(".cell.open").count()).toBeGreaterThan(3);
  await app.go("p/NL1-65E5682AZQ2MCJ");
  await expect(app.notice).toContainText("That link cannot be read");
  await expect.poll(() => app.clues()).toMatch(/[01]/);
});
