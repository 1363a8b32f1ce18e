import { type App, expect } from "./app";
import { beginning } from "./messages";
import { generate, NEEDS_EQUAL_LINES } from "./puzzles";
import { ROUTES } from "./routes";
import { withSigns } from "./signs";

/** Goes through every screen and the main sheets, in any language, and calls `check` at each. */
export async function tour(app: App, check: (where: string) => Promise<void>): Promise<void> {
  const { page } = app;
  await page.goto(app.site.url);
  await expect(page.locator(".welcome")).toBeVisible();
  await check("welcome");
  await app.open(generate(6, 5, 1)[0]);
  for (const sheet of ["new-puzzle", "views", "game-menu"]) {
    await app.press(beginning(app.say(sheet)));
    await expect(app.sheet).toBeVisible();
    await check(sheet);
    await app.pressSaying("close");
  }
  await app.pressSaying("game-menu", "rules");
  await check("rules");
  await app.pressSaying("close", "counts");
  await page.locator(".counts.column").last().click();
  await check("comparing");
  await app.pressSaying("counts", "pencil");
  await app
    .button(new RegExp(`: ${app.say("cell-empty")}$`))
    .first()
    .click();
  await check("pencil");
  await app.pressSaying("drop-pencil", "pencil", "favorite");
  while ((await app.board()).includes(".")) {
    await page.keyboard.press("h");
    await check("hint");
  }
  await expect(app.result).toBeVisible();
  await check("win");
  await app.pressSaying("review");
  await expect(page.getByRole("slider")).toBeVisible();
  await check("review");
  for (const route of ROUTES) await app.go(route).then(() => check(route));
  await app.go("settings");
  for (const sheet of ["export-backup", "erase-everything"]) {
    await app.pressSaying(sheet);
    await expect(app.sheet).toBeVisible();
    await check(sheet);
    await page.keyboard.press("Escape");
  }
  await app.go("enter");
  await app.paste(NEEDS_EQUAL_LINES);
  await app.verdict();
  await check("verdict");
  await app.pressSaying("type-signs");
  await check("setting signs");
  await app.open(withSigns(6, 2, 1));
  await expect(app.sheet).toBeVisible();
  await check("first signs");
  await app.pressSaying("signs-understood");
  await app.followHints(app.say("tactic-name", { tactic: "linked" }));
  await page.keyboard.press("h");
  await check("linked cells");
}
