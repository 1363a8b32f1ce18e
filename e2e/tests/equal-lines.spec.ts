// Puzzles without the unique-lines rule.

import { readFileSync } from "node:fs";

import { type App, expect, test } from "../support/app";
import { messagesFor } from "../support/messages";
import { NEEDS_EQUAL_LINES } from "../support/puzzles";

const chip = (app: App) => app.button(/^New puzzle/);

test("such a puzzle is pasted, played, shared and opened again", async ({ app, page }) => {
  await app.go("enter");
  await app.paste(NEEDS_EQUAL_LINES);
  expect(await app.verdict()).toMatch(/check your copy.*publisher allows/s);
  await app.press("Allow equal lines");
  await expect(app.button("Equal lines allowed")).toHaveAttribute("aria-pressed", "true");
  await expect(app.status).toContainText("One solution: ☆☆☆");
  await app.afterDealing(() => app.press("Play"));
  await expect(chip(app)).toContainText("Equal lines allowed");

  await app.press("Favorite", "Game menu", /^Share puzzle/);
  const link = await app.sheet.locator(".link").innerText();
  expect(link).toContain("#/p/NL2-");
  await app.reload();
  await expect(chip(app)).toContainText("Equal lines allowed");
  const titles = await app.followHints();
  expect(titles).toContain("Line enumeration");
  expect(titles.join()).not.toMatch(/Duplicate|Combined/);
  await expect(app.result).toBeVisible();
  expect((await app.names()).join()).not.toContain("breaks a rule");
  await app.press("Review");
  await expect(page.getByRole("slider")).toBeVisible();

  await page.goto(link);
  await expect.poll(() => app.board()).toBe(NEEDS_EQUAL_LINES);
  await expect(chip(app)).toContainText("Equal lines allowed");
});

test("its rules go through a backup", async ({ app, page }) => {
  await app.go("enter");
  await app.press("Equal lines allowed");
  await app.paste(NEEDS_EQUAL_LINES);
  await app.savePuzzle("From the paper");
  await app.afterDealing(() => app.press("Play"));
  await app.press("Favorite");
  await app.go("settings");
  await app.press("Export backup");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Download")]);
  const buffer = readFileSync(await download.path());

  await page.evaluate(() => {
    localStorage.clear();
    indexedDB.deleteDatabase("nuleen");
  });
  await app.reload();
  await page.locator("input[type=file]").setInputFiles({ name: "b.json", mimeType: "text/plain", buffer });
  await expect(page.locator("main")).toContainText("1 favorite");
  await app.go("favorites");
  await expect(app.button("New clues")).toHaveCount(0);
  await app.press(/^Play.*Equal lines allowed/);
  await expect(chip(app)).toContainText("Equal lines allowed");
  await app.go("enter");
  await expect(page.locator(".item", { hasText: "From the paper" })).toContainText("Equal lines allowed");
});

test("an Unruly ID without u is such a puzzle", async ({ app }) => {
  await app.go("enter");
  for (const [start, allowed] of [
    ["8x8", "true"],
    ["8x8u", "false"],
  ]) {
    await app.paste(`${start}:BEBAbAcADiIdeEABi`);
    await expect(app.button("Equal lines allowed")).toHaveAttribute("aria-pressed", allowed);
  }
});

test("its shared text is read under its rules, and Clear leaves them behind", async ({ app }) => {
  await app.go("enter");
  await app.paste(`${NEEDS_EQUAL_LINES} equal-lines`);
  await app.press("Share");
  const text = await app.sheet.locator(".text").innerText();
  expect(text).toMatch(/\nequal-lines$/);
  await app.press("Close");
  const released = ["en", "nl", "fr", "de"].map((code) =>
    text.replace("equal-lines", messagesFor(code)("equal-lines-allowed")),
  );
  for (const shared of [text, ...released]) {
    await app.press("Clear");
    await expect(app.button("Equal lines allowed")).toHaveAttribute("aria-pressed", "false");
    await app.paste(shared);
    expect(await app.verdict()).toContain("One solution");
  }
});
