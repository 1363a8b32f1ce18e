// From a picture to the next step.

import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "../support/app";
import { choosePicture, photo } from "../support/photos";
import { generate, hintsFor } from "../support/puzzles";

const [CLUES] = generate(8, 3, 5);
const HALF_SOLVED = hintsFor(CLUES)[10].position;

test("offline, a photo of a half-solved puzzle leads to its hint in three taps", async ({
  app,
  page,
  site,
}) => {
  await app.start();
  await app.waitUntilStoredOffline();
  await site.stop();
  await app.reload();
  await page.getByRole("link", { name: "Enter" }).click();
  await choosePicture(page, await photo(page, { clues: CLUES, position: HALF_SOLVED, isOnItsSide: true }));
  await expect.poll(() => app.board()).toBe(HALF_SOLVED);
  expect(await app.clues()).toBe(CLUES);
  await app.press("Next step");
  await expect(app.hint).toContainText("Look at");
  expect([await app.clues(), await app.board()]).toEqual([CLUES, HALF_SOLVED]);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`a screenshot of the ${colorScheme} board reads back, with its clues`, async ({ app, page }) => {
    await page.setViewportSize({ width: 740, height: 1100 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await app.open(CLUES);
    await app.fill(20);
    const position = await app.board();
    const screenshot = await page.screenshot({ type: "jpeg" });
    await app.follow("Enter");
    await choosePicture(page, screenshot);
    await expect.poll(() => app.board()).toBe(position);
    expect(await app.clues()).toBe(CLUES);
  });
}

test("the straightened picture is at hand, and the corners can be moved", async ({ app, page }) => {
  await app.go("enter");
  await choosePicture(page, await photo(page, { clues: CLUES }));
  await app.press("Picture");
  await expect(page.getByRole("img", { name: /straightened/ })).toBeInViewport({ ratio: 1 });
  await app.press("Move the corners");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const corner = app.button("Top left corner");
  const before = await corner.boundingBox();
  await corner.hover();
  await page.mouse.down();
  await page.mouse.move((before?.x ?? NaN) + 16, (before?.y ?? NaN) + 17);
  await page.mouse.up();
  expect((await corner.boundingBox())?.x).toBeCloseTo((before?.x ?? NaN) - 6, 0);
  await app.press("Read it");
  await app.verdict();
  expect(await app.board()).toBe(CLUES);
  await app.press("Undo");
  await expect(app.button("Picture")).toHaveCount(0);
});

test("a picture is taken from a paste and from a drop", async ({ app, page }) => {
  await app.go("enter");
  for (const [index, type] of ["paste", "drop"].entries()) {
    const [clues] = generate(6, 1, index);
    const bytes = [...(await photo(page, { clues, width: 600 }))];
    await page.evaluate(
      ({ type, bytes }) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "photo.jpg", { type: "image/jpeg" }));
        dispatchEvent(
          type === "paste"
            ? new ClipboardEvent(type, { clipboardData: data })
            : new DragEvent(type, { dataTransfer: data }),
        );
      },
      { type, bytes },
    );
    await expect.poll(() => app.board()).toBe(clues);
  }
});

test("what is no puzzle is named, and the draft stays", async ({ app, page }) => {
  await app.go("enter");
  await app.paste(CLUES);
  const svg = (side: number) =>
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"/>`);
  await choosePicture(page, Buffer.from("not a picture"));
  await expect(app.notice).toContainText("not a picture");
  await choosePicture(page, svg(11_000), "image/svg+xml");
  await expect(app.notice).toContainText(/more than \d+ megapixels/);
  await choosePicture(page, svg(300), "image/svg+xml");
  await expect(app.sheet).toContainText("No grid was found");
  await app.press("Close");
  await choosePicture(page, await photo(page, { clues: "5..3.7.9.".repeat(9) }));
  await expect(app.sheet).toContainText("9×9, like a Sudoku");
  await app.press("Read it");
  await app.verdict();
  await expect(app.sheet).toContainText("9×9, like a Sudoku");
  await app.press("Close");
  await choosePicture(page, await photo(page, { clues: generate(14, 1, 1)[0], zoom: 2.4 }));
  await expect(app.sheet).toContainText("The grid is cut off");
  await app.press("Close");
  expect(await app.board()).toBe(CLUES);
});

test("a 64-megapixel camera's photo is read", async ({ app, page }) => {
  await app.go("enter");
  await choosePicture(page, await photo(page, { clues: CLUES, width: 9_248 }));
  await expect.poll(() => app.board(), { timeout: 40_000 }).toBe(CLUES);
});

test("of several grids, the player picks one", async ({ app, page }) => {
  const [other] = generate(6, 1, 1);
  await app.go("enter");
  await choosePicture(page, await photo(page, { clues: CLUES, beside: other }));
  await expect(app.sheet).toContainText("This picture has 2 grids");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await app.press("Grid 2, 6×6");
  await expect.poll(() => app.board()).toBe(other);
});

test("a corrected handwritten digit stays the player's, and the picture and the rules stay too", async ({
  app,
  page,
}) => {
  await app.go("enter");
  await choosePicture(page, await photo(page, { clues: CLUES, position: HALF_SOLVED }));
  await expect.poll(() => app.board()).toBe(HALF_SOLVED);
  const written = [...HALF_SOLVED].findIndex((digit, cell) => digit === "1" && CLUES[cell] === ".");
  await app.cells.nth(written).dblclick();
  expect([(await app.board())[written], await app.clues()]).toEqual(["0", CLUES]);

  await app.press("Equal lines allowed");
  await page.getByRole("link", { name: "Play" }).click();
  await app.skipWelcome();
  await page.getByRole("link", { name: "Enter" }).click();
  await app.press("Picture", "Move the corners", "Read it");
  await expect.poll(() => app.board()).toBe(HALF_SOLVED);
  await expect(app.button("Equal lines allowed")).toHaveAttribute("aria-pressed", "true");
  await app.press("Clear");
  await app.cells.first().click();
  await expect(app.button("Picture")).toHaveCount(0);
});
