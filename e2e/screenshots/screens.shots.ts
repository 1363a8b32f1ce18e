// Not tests: pictures of every screen to look at, written to target/screenshots.

import path from "node:path";

import { type App, test } from "../support/app";
import { BEYOND_LOOKAHEAD, emptyCells, generate, NEEDS_LOOKAHEAD, rate, switched } from "../support/puzzles";
import { ROOT } from "../support/site";

const SCREENS = [
  [320, 568, "light"],
  [375, 667, "light"],
  [375, 667, "dark"],
  [390, 844, "dark"],
  [844, 390, "light"],
  [1280, 800, "light"],
  [1280, 800, "dark"],
] as const;

type Shoot = (name: string) => Promise<void>;

async function play(app: App, shoot: Shoot): Promise<void> {
  await app.start();
  await shoot("first-launch");
  await app.press("Dismiss", /^New puzzle/);
  await shoot("new-puzzle");
  await app.press("Close");
  await app.open(generate(10, 5, 3)[0]);
  const hints = ["Pair", "Gap", "Count", "Duplicate avoidance", "Line enumeration", "Combined enumeration"];
  while (hints.length > 0 && (await app.board()).includes(".")) {
    await app.page.keyboard.press("h");
    const title = await app.hint.locator(".title").innerText();
    if (title === "Line enumeration" && hints.includes(title)) await shoot("hint-where");
    await app.page.keyboard.press("h");
    if (hints.includes(title))
      await shoot(`hint-${hints.splice(hints.indexOf(title), 1)[0].replaceAll(" ", "-")}`);
    await app.page.keyboard.press("h");
  }
  await app.solve();
  await shoot("win");
  await app.press("Favorite", "Review");
  await shoot("review");

  await app.open(NEEDS_LOOKAHEAD);
  await app.followHints("Lookahead");
  await app.press("Show why", "Next part");
  await shoot("hint-lookahead");
  while (await app.button("Next part").isEnabled()) await app.press("Next part");
  await shoot("hint-lookahead-end");
  await app.press("I see it");
  await shoot("play");
  const [empty, wrong] = [emptyCells(await app.board()), switched(rate(NEEDS_LOOKAHEAD).solution)];
  for (const cell of empty.slice(0, 6)) await app.write(cell, wrong[cell]);
  await shoot("error");
  await app.press("Hint", "Show where");
  await shoot("hint-mistake");
  await app.press("Go back", /^All 16 views/);
  await shoot("views");
  await app.press("Close", "Game menu");
  await shoot("menu");
  await app.press(/^Share puzzle/);
  await shoot("share");
  await app.open(BEYOND_LOOKAHEAD);
  await app.followHints("Beyond lookahead");
  await shoot("hint-beyond");
  await app.choose("Shapes", "Pick, then tap", "Counts beside each line");
  await app.press("I see it", "Pencil");
  await app
    .button(/: empty$/)
    .first()
    .click();
  await shoot("options");
}

async function pages(app: App, shoot: Shoot): Promise<void> {
  const visit = async (...routes: string[]) => {
    for (const route of routes) await app.go(route).then(() => shoot(route.replaceAll("/", "-")));
  };
  await app.go("scores");
  await shoot("scores-empty");
  await app.start();
  for (let solved = 0; solved < 6; solved++) {
    await app.newPuzzle(6, 1, "Rare");
    await app.solve();
    if (solved === 0) await app.press("Favorite");
  }
  await shoot("win-rare");
  await visit("scores", "favorites", "daily", "more", "settings", "collection");
  await app.button("Found family").first().click();
  await shoot("family");
  await visit(
    "learn",
    "learn/tutorial",
    "learn/lesson/enumeration",
    "learn/drill/duplicate",
    "learn/families",
    "learn/levels",
    "enter",
  );
  await app.press("Paste");
  await app.sheet.getByRole("textbox").fill(generate(8, 1, 1)[0]);
  await shoot("paste");
  await app.press("Use this grid", "Mark removable clues");
  await app.page.locator("h1").last().focus();
  await shoot("enter-unique");
}

for (const [width, height, colorScheme] of SCREENS) {
  test.describe(`${width}x${height}-${colorScheme}`, () => {
    test.use({ viewport: { width, height }, colorScheme, reducedMotion: "reduce" });
    for (const tour of [play, pages]) {
      test(tour.name, async ({ app }) => {
        let count = 0;
        await tour(app, async (name) => {
          await app.page.mouse.move(0, 0);
          await app.page.waitForTimeout(700);
          const file = `${width}x${height}-${colorScheme}/${tour.name}-${String(++count).padStart(2, "0")}-${name}.png`;
          await app.page.screenshot({ path: path.join(ROOT, "target/screenshots", file) });
        });
      });
    }
  });
}
