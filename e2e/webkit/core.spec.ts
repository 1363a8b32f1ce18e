import { By } from "selenium-webdriver";

import { expect, test } from "../support/app";
import { CELLS, type DrawnBoard, lookAtBoard, truthfulNames } from "../support/drawn-board";
import { emptyCells, generate, rate } from "../support/puzzles";
import { hasWebKit, withWebKit } from "./driver";

test.skip(!hasWebKit && !process.env.CI, "WebKit's driver is not available here");

test("in WebKit: start, worker, Rare from IndexedDB, a hint, resume, a solve, offline", async ({
  site,
}, testInfo) => {
  test.slow();
  expect(hasWebKit, "CI needs WebKitWebDriver, MiniBrowser and xvfb-run").toBe(true);
  await withWebKit(async (driver) => {
    const read = <T>(expression: string) => driver.executeScript<T>(`return ${expression}`);
    const text = (selector: string) =>
      read<string>(`document.querySelector("${selector}")?.textContent ?? ""`);
    const board = async () =>
      truthfulNames(await driver.executeScript<DrawnBoard>(lookAtBoard, CELLS))
        .map((name) => /: ([01])/.exec(name)?.[1] ?? ".")
        .join("");
    const note = (name: string) =>
      read<string | null>(`document.documentElement.getAttribute("data-${name}")`);
    const press = async (...labels: string[]) => {
      for (const label of labels) {
        const path = `(//*[self::button or self::a][.//text()="${label}"])[last()]`;
        await expect(() => driver.findElement(By.xpath(path)).click()).toPass({ timeout: 10_000 });
      }
    };
    const tap = (cell: number) => driver.findElement(By.css(`[data-cell="${cell}"]`)).click();

    await test.step("the worker makes a first puzzle and builds the rare families", async () => {
      await driver.get(site.url);
      await press("I know the rules");
      await expect.poll(board).toMatch(/^(?=.*[01]).{36}$/);
      await expect.poll(() => note("rare")).toBe("built");
      await expect.poll(() => read("navigator.serviceWorker.controller?.state")).toBe("activated");
    });
    await test.step("one seed gives the same daily puzzle as on native", async () => {
      await driver.get(`${site.url}#/daily`);
      await press("Play today’s puzzle");
      await expect.poll(() => read("JSON.stringify(localStorage)")).toContain("daily");
      const julianDay = await read<number>(
        "Math.floor((Date.now() / 6e4 - new Date().getTimezoneOffset()) / 1440) + 2440588",
      );
      await expect.poll(board).toMatch(/[01]/);
      const clues = await board();
      expect(generate(Math.sqrt(clues.length), rate(clues).level, julianDay, 1, 16)).toEqual([clues]);
    });
    await test.step("offline, a Rare puzzle comes from the stored families", async () => {
      await site.stop();
      await driver.navigate().refresh();
      await expect.poll(() => note("rare")).toBe("stored");
      await press("New puzzle", "6×6", "Rare", "Start");
      await expect.poll(() => text(".chip")).toContain("Rare");
      expect(rate(await board()).family_size).toBeLessThanOrEqual(4);
    });
    await test.step("a hint fills cells in, and the game resumes after a reload", async () => {
      const clues = await board();
      await press("Hint", "Show why");
      expect(await text(".reasoning")).toContain("ringed cell");
      await testInfo.attach("hint", {
        body: Buffer.from(await driver.takeScreenshot(), "base64"),
        contentType: "image/png",
      });
      await press("Fill in");
      const played = await board();
      expect(emptyCells(played).length).toBeLessThan(emptyCells(clues).length);
      await driver.navigate().refresh();
      await expect.poll(board).toBe(played);
    });
    await test.step("the solve is recorded in the database", async () => {
      const played = await board();
      const { solution } = rate(played);
      const [first, second] = emptyCells(played);
      // Going round in turns, so that a press on a digit also moves the cursor.
      for (const cell of [first, second, first, second, first, second]) await tap(cell);
      await expect.poll(board).toBe(played);
      for (const cell of emptyCells(played))
        for (let taps = Number(solution[cell]); taps >= 0; taps--) await tap(cell);
      await expect.poll(() => text("[role=status]")).toContain("Solved");
      await press("Next puzzle");
      await press("Mine", "Rare families");
      // Without the recent games, only the database can know of the solve.
      await expect.poll(() => text("main")).toContain("You have found 1 of 11");
      await read("localStorage.clear()");
      await driver.navigate().refresh();
      await expect.poll(() => text("main")).toContain("You have found 1 of 11");
    });
  });
});
