// Not tests: pictures of every screen to look at, written to target/screenshots.

import path from "node:path";

import { type App, test } from "../support/app";
import { Finger } from "../support/finger";
import { choosePicture, photo } from "../support/photos";
import {
  BEYOND_LOOKAHEAD,
  emptyCells,
  generate,
  hintsFor,
  NEEDS_EQUAL_LINES,
  NEEDS_LOOKAHEAD,
  rate,
  switched,
} from "../support/puzzles";
import { signList, withSigns } from "../support/signs";
import { ROOT } from "../support/site";

// The last of each is what the tour goes on in.
const SIZES = [
  [1280, 800],
  [820, 1180],
  [844, 390],
  [390, 844],
  [375, 667],
];
const LOOKS = ["large", "dark", "light"] as const;

type Shoot = (name: string) => Promise<void>;

async function firstRun(app: App, shoot: Shoot): Promise<void> {
  await app.page.goto(app.site.url);
  await shoot("welcome");
  await app.press("Show me");
  const ringed = app.page.locator(".active .target").first();
  for (const clickCount of [2, 2, 1]) {
    await shoot("rule");
    await ringed.click({ clickCount });
    await app.press("Next");
  }
  const { solution } = rate(await app.clues());
  for (const move of ["pair", "gap", "count"]) {
    await shoot(`coach-${move}`);
    await app.press("Show me a cell");
    if (move === "pair") await shoot("coach-shows");
    const cell = Number(await ringed.getAttribute("data-cell"));
    await app.write(cell, solution[cell]);
  }
  await shoot("coach-finish");
  await app.start();
  await shoot("first-game");
  await app.press("Game menu", "Rules");
  await shoot("rules");
}

async function play(app: App, shoot: Shoot): Promise<void> {
  await app.start();
  await app.press(/^New puzzle/);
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
  await app.press("Solution", "Next diamond");
  await shoot("review-solution");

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
  await app.press("Go back", "Views");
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
  await app.choose("Digits", "Tap to cycle");
  await app.open(generate(14, 3, 1)[0]);
  await app.press("Hint");
  await shoot("large-with-counts");
  await app.press("I see it");
  await (await Finger.on(app)).press(104);
  await shoot("loupe");
}

async function pages(app: App, shoot: Shoot): Promise<void> {
  const visit = async (...routes: string[]) => {
    for (const route of routes) await app.go(route).then(() => shoot(route.replaceAll("/", "-")));
  };
  await app.go("scores");
  await shoot("scores-empty");
  await visit("collection");
  await app.start();
  for (let solved = 0; solved < 6; solved++) {
    await app.newPuzzle(6, 1, "Rare");
    await app.solve();
    if (solved === 0) await app.press("Favorite");
    if (solved === 0 || solved === 2) await shoot("win-rare");
  }
  await app.go("daily");
  await app.afterDealing(() => app.press("Play today’s puzzle"));
  await app.solve();
  await shoot("win-daily");
  await visit("scores", "favorites", "daily", "more", "settings", "collection");
  await app.button("Found family").first().click();
  await shoot("family");
  await visit("learn", "learn/lesson/enumeration", "learn/drill/duplicate", "learn/families", "learn/levels");
}

async function editor(app: App, shoot: Shoot): Promise<void> {
  const [clues] = generate(10, 3, 1);
  await app.go("enter");
  await shoot("empty");
  await choosePicture(app.page, await photo(app.page, { clues, position: hintsFor(clues)[12].position }));
  await app.button("Picture").waitFor();
  await shoot("read");
  await app.press("Picture");
  await shoot("picture");
  await app.press("Move the corners");
  await shoot("corners");
  await app.press("Close", "Paste");
  await app.sheet.getByRole("textbox").fill(NEEDS_EQUAL_LINES);
  await shoot("paste");
  await app.press("Use this grid");
  await shoot("no-solution");
  await app.press("Allow equal lines");
  await app.savePuzzle("Saturday’s paper");
  await app.press("Mark removable clues");
  await app.page.locator("h1").last().focus();
  await shoot("own-puzzle");
}

async function signs(app: App, shoot: Shoot): Promise<void> {
  await app.start();
  await app.press(/^New puzzle/, "Signs");
  await shoot("new-puzzle");
  await app.press("Close");
  const medium = withSigns(6, 2, 1);
  await app.open(medium);
  await shoot("first");
  await app.press("Got it");
  await shoot("game");
  const [{ mark, cells }] = signList(medium);
  await app.write(cells[0], "0");
  await app.write(cells[1], mark === "=" ? "1" : "0");
  await shoot("broken");
  await app.open(withSigns(10, 5, 1));
  for (const title of ["Sign", "Linked cells", "Line enumeration"]) {
    await app.followHints(title);
    await app.page.keyboard.press("h");
    await shoot(`hint-${title.replaceAll(" ", "-")}`);
    await app.page.keyboard.press("Escape");
  }
  await app.go("learn/lesson/linked");
  for (let example = 0; example < 3; example++) {
    await app.press("Show why");
    await shoot("lesson");
    await app.press("Fill in", /example$/);
  }
  await app.go("enter");
  await app.paste(medium.replace("=", "x"));
  await shoot("editor");
  await app.press("Signs");
  await shoot("setting");
}

async function printing(app: App, shoot: Shoot): Promise<void> {
  await app.start();
  await app.go("print/game");
  await shoot("game");
  await app.press("New");
  await shoot("new");
  await app.press("A range of levels");
  await app.page.getByLabel("Title").fill("Class 5, Monday");
  await shoot("range");
  await app.press("A week of daily puzzles", "A line for name and date");
  await shoot("week");
  await app.press("Make PDF");
  await app.sheet.getByRole("img").evaluate((preview: HTMLImageElement) => preview.decode());
  await shoot("made");
}

async function languages(app: App, shoot: Shoot): Promise<void> {
  await app.start();
  for (const language of ["Nederlands", "Français", "Deutsch"]) {
    await app.go("settings");
    await app.press(language);
    await shoot(`${language}-settings`);
    await app.go();
    for (let press = 0; press < 2; press++) await app.page.keyboard.press("h");
    await shoot(`${language}-hint`);
    await app.page.keyboard.press("Escape");
  }
}

test.use({ reducedMotion: "reduce", hasTouch: true });

for (const tour of [firstRun, play, pages, editor, signs, printing, languages]) {
  test(tour.name, async ({ app, page }) => {
    let count = 0;
    await tour(app, async (name) => {
      await page.mouse.move(0, 0);
      await page.waitForTimeout(700);
      const file = `${tour.name}-${String(++count).padStart(2, "0")}-${name}.png`;
      for (const look of LOOKS) {
        await page.emulateMedia({ colorScheme: look === "dark" ? "dark" : "light" });
        await page.evaluate(
          (size) => (document.documentElement.style.fontSize = size),
          look === "large" ? "23px" : "",
        );
        for (const [width, height] of SIZES) {
          await page.setViewportSize({ width, height });
          await page.screenshot({
            path: path.join(ROOT, `target/screenshots/${width}x${height}-${look}`, file),
          });
        }
      }
    });
  });
}
