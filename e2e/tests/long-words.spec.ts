// No language has a word that is cut short, or that runs out of its place, on the narrowest phone.

import { type App, expect, test } from "../support/app";
import { beginning } from "../support/messages";
import { generate, NEEDS_EQUAL_LINES } from "../support/puzzles";
import { ROUTES } from "../support/routes";

/** The texts that reach beyond the side of the nearest thing that frames or clips them. */
function spilled({ page }: App): Promise<string[]> {
  return page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const [range, found] = [new Range(), [] as string[]];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      let frame = text.parentElement;
      if (!frame?.checkVisibility({ visibilityProperty: true }) || frame.closest(".unseen")) continue;
      while (
        frame &&
        !frame.matches("body, .button, .tabs a") &&
        getComputedStyle(frame).overflowX === "visible"
      )
        frame = frame.parentElement;
      range.selectNodeContents(text);
      const [{ left, right, width }, room] = [range.getBoundingClientRect(), frame?.getBoundingClientRect()];
      if (room && room.width > 1 && width > 0 && (left < room.left - 1 || right > room.right + 1))
        found.push(text.textContent ?? "");
    }
    return found;
  });
}

for (const locale of ["en-GB", "nl-BE", "fr-CH", "de-DE"]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 667 }, reducedMotion: "reduce" });

    test("all words fit at 320 px", async ({ app, page }) => {
      const check = async (where: string) => expect.soft(await spilled(app), where).toEqual([]);
      await page.goto(app.site.url);
      await expect(page.locator(".welcome")).toBeVisible();
      await check("welcome");
      await app.open(generate(6, 5, 1)[0]);
      for (const sheet of ["new-puzzle", "views", "rules", "game-menu"]) {
        await app.press(beginning(app.say(sheet)));
        await expect(app.sheet).toBeVisible();
        await check(sheet);
        await app.pressSaying("close");
      }
      await app.pressSaying("pencil");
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
      await app.go("enter");
      await app.paste(NEEDS_EQUAL_LINES);
      await app.verdict();
      await check("verdict");
    });
  });
}
