// Where browsers differ from what one would assume. Their ways are imitated in Chromium.

import { expect, test } from "../support/app";
import { EASY } from "../support/puzzles";

test("a sheet outlasts a cancelled file picker and a selection dragged past its edge", async ({
  app,
  page,
}) => {
  await app.go("enter");
  await app.press("Paste");
  await app.sheet.getByRole("textbox").fill("some words");
  await app.sheet.locator("[type=file]").dispatchEvent("cancel", { bubbles: true });
  await app.sheet.getByRole("textbox").hover();
  await page.mouse.down();
  await page.mouse.move(100, 4);
  await page.mouse.up();
  await expect(app.sheet.getByRole("textbox")).toHaveValue("some words");
  await page.mouse.click(100, 4);
  await expect(app.sheet).toHaveCount(0);
  await expect(app.button("Paste")).toBeFocused();
});

test("a Control-click on a Mac counts once", async ({ app }) => {
  await app.open(EASY);
  for (const event of ["pointerdown", "contextmenu", "click"])
    await app.cells.first().dispatchEvent(event, { ctrlKey: true });
  await app.expectCell(0, "Row 1, column 1: 1");
  await app.cells.first().click();
  await app.expectCell(0, "Row 1, column 1: empty");
});

test("a wake lock that was refused at launch is asked for after a tap, and once", async ({ app, page }) => {
  await page.addInitScript(() => {
    let wasTapped = false;
    addEventListener("pointerdown", () => (wasTapped = true), true);
    const request = () => {
      if (!wasTapped) return Promise.reject(new DOMException("", "NotAllowedError"));
      document.title += " locked";
      return Promise.resolve({ released: false, release: () => (document.title += " released") });
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await app.open(EASY);
  await expect(page).toHaveTitle("Nuleen");
  await app.write(0, "1");
  await app.write(1, "0");
  await app.press(/^Pause/);
  await expect(page).toHaveTitle("Nuleen locked released");
});

test("lasting storage is asked for after the first solve, not before", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve(Boolean((document.title += " asked")));
  });
  await app.open(EASY);
  await app.fill(1);
  await expect(page).toHaveTitle("Nuleen");
  await app.solve();
  await expect(page).toHaveTitle("Nuleen asked");
});
