// Every word on a German page comes from the German messages, so none is written into the code.

import { readFileSync } from "node:fs";
import path from "node:path";

import { FluentResource } from "@fluent/bundle";
import type { Page } from "@playwright/test";

import { expect, test } from "../support/app";
import { buildOf, DIST } from "../support/site";
import { tour } from "../support/tour";

const LOCALE = "de-DE";

/** Codes, links and build ids mix letters with digits, and are no words. */
const wordsIn = (text: string): string[] =>
  text
    .replace(/\S*\d\S*/g, "")
    .toLowerCase()
    .match(/\p{L}{2,}/gu) ?? [];

/** The texts of a parsed message, without its keys and variables. */
function textsOf(part: unknown): string[] {
  if (typeof part === "string") return [part];
  if (Array.isArray(part)) return part.flatMap(textsOf);
  const { value, variants } = (part ?? {}) as { value?: unknown; variants?: unknown };
  return part ? [value, variants].flatMap(textsOf) : [];
}

function germanWords(): Set<string> {
  const messages = readFileSync(path.join(DIST, `app-${buildOf(DIST)}/messages-de.txt`), "utf8");
  const dates = (["long", "short"] as const).flatMap((style) =>
    Array.from({ length: 366 }, (_, day) => new Date(2028, 0, day + 1)).flatMap((date) =>
      [{ weekday: style }, { month: style }, { day: "numeric", month: style } as const].map((fields) =>
        date.toLocaleDateString(LOCALE, fields),
      ),
    ),
  );
  return new Set([...textsOf(new FluentResource(messages).body), ...dates].flatMap(wordsIn));
}

/** All that is shown or read aloud. */
function textsOn(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll(".app *, dialog *")].flatMap((element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
      ...["aria-label", "aria-valuetext", "title", "placeholder", "alt"].map(
        (it) => element.getAttribute(it) ?? "",
      ),
    ]),
  );
}

test.use({ locale: LOCALE, reducedMotion: "reduce" });

test("no screen has a word that is not in its language", async ({ app, page }) => {
  const german = germanWords();
  const strays = async () => (await textsOn(page)).flatMap(wordsIn).filter((word) => !german.has(word));
  await tour(app, async (where) => expect.soft(await strays(), where).toEqual([]));
  await app.button(app.say("favorite")).evaluate((button) => button.setAttribute("title", "Undo"));
  expect(await strays()).toEqual(["undo"]);
});
