// Every reading of a board checks its drawing. Here boards are read in each of their looks, and the
// check itself is shown a board that lies.

import { expect, test } from "../support/app";
import { beginning } from "../support/messages";
import { EASY } from "../support/puzzles";

test("a board of another size keeps nothing of the one before", async ({ app }) => {
  await app.start();
  for (const size of [8, 14, 6]) expect(await app.newPuzzle(size, 1)).toHaveLength(size * size);
});

for (const [locale, colorScheme, symbols, glyphs] of [
  ["en-GB", "light", "symbols-letters", "OX"],
  ["nl-BE", "dark", "symbols-digits", "01"],
  ["fr-CH", "light", "symbols-shapes", "■●"],
  ["de-DE", "dark", "symbols-shapes", "■●"],
] as const) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });

    test(`entries, pencil marks, hints and a pause are drawn as named, with ${glyphs}`, async ({
      app,
      page,
    }) => {
      const expectDrawn = async (kind: string, text: RegExp) => {
        await expect(page.locator(`.cells ${kind}`).first()).toHaveText(text);
        await app.names();
      };
      const symbol = new RegExp(`[${glyphs}]`);
      await app.open(EASY);
      await app.choose(app.say(symbols));
      await app.write(0, "1");
      await app.pressSaying("pencil");
      await app.write(1, "0");
      await app.write(2, "1");
      await expectDrawn(".pencil.one", symbol);
      await app.pressSaying("drop-pencil", "hint", "hint-show-why");
      await expectDrawn(".target", /\?/);
      await app.press(app.say("hint-leave"), beginning(app.say("pause")));
      await expect(app.button(app.say("continue"))).toBeVisible();
      expect((await app.names()).filter((name) => !name.endsWith(app.say("cell-empty")))).toEqual([]);
      await app.go("learn/lesson/lookahead");
      await app.pressSaying("hint-show-why");
      await expectDrawn(".ghost", symbol);
    });
  });
}

test("reading a board fails if a cell shows something else than its name says", async ({ app }) => {
  await app.open(EASY);
  const lies: [cell: number, lie: (cell: HTMLElement) => unknown, found: string][] = [
    [0, (cell) => (cell.textContent = "1"), '"Row 1, column 1: empty" shows 1'],
    [1, (cell) => (cell.textContent = "?"), '"Row 1, column 2: empty" shows ?'],
    [2, (cell) => cell.classList.add("one"), '"Row 1, column 3: empty" is filled with amber'],
    [3, (cell) => (cell.ariaLabel = "Row 2, column 4: empty"), "is no name for the cell at its place"],
    [7, (cell) => (cell.textContent = ""), '"Row 2, column 2: 0, clue" shows nothing'],
    [9, (cell) => cell.classList.replace("one", "zero"), '"Row 2, column 4: 1, clue" is filled with blue'],
    [12, (cell) => (cell.style.color = "var(--blue)"), '"Row 3, column 1: 0, clue" cannot be read'],
    [16, (cell) => (cell.style.visibility = "hidden"), '"Row 3, column 5: 1, clue" cannot be read'],
  ];
  for (const [cell, lie, found] of lies) {
    await app.cells.nth(cell).evaluate(lie);
    await expect(app.board()).rejects.toThrow(found);
  }
});
