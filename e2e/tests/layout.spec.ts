import AxeBuilder from "@axe-core/playwright";

import { type App, expect, test } from "../support/app";
import { EASY, generate } from "../support/puzzles";

const ROUTES = [
  "enter",
  "scores",
  "favorites",
  "collection",
  "daily",
  "settings",
  "more",
  "learn",
  "learn/tutorial",
  "learn/lesson/combined",
  "learn/drill/pair",
  "learn/families",
  "learn/levels",
  "nowhere",
];

const overflow = (app: App) =>
  app.page.locator("main").evaluate((main) => {
    const right = Math.max(
      ...[...main.querySelectorAll("*")].map((element) => element.getBoundingClientRect().right),
    );
    return {
      down: main.scrollHeight - main.clientHeight,
      across: Math.max(0, Math.floor(right - innerWidth)),
    };
  });

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in ${colorScheme}`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const check = async (where: string) => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect
        .soft(
          violations.map((it) => `${it.id}: ${it.nodes[0].html}`),
          where,
        )
        .toEqual([]);
    };
    await page.goto(app.site.url);
    await expect(app.button("I know the rules")).toBeVisible();
    await check("welcome");
    await app.open(EASY);
    await app.write(20, "0");
    await app.press("Pencil");
    await app.write(0, "1");
    await expect(app.status).toContainText("Three in a row");
    await check("play");
    for (const sheet of [/^New puzzle/, "Views", "Rules", "Game menu"]) {
      await app.press(sheet);
      await check(String(sheet));
      await app.press("Close");
    }
    await app.open(generate(6, 5, 1)[0]);
    await app.followHints("Combined enumeration");
    await app.press("Show why");
    await check("hint");
    await app.press("Show all ways");
    await check("ways");
    await app.press("Close");
    await app.solve();
    await app.press("Favorite");
    await check("win");
    await app.press("Review");
    await expect(page.getByRole("slider")).toBeVisible();
    await check("review");
    for (const route of ROUTES) await app.go(route).then(() => check(route));
  });
}

for (const [width, height] of [
  [375, 667],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1280, 800],
]) {
  test(`at ${width}×${height} play needs no scrolling, and nothing moves the board`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open(generate(10, 1, 1)[0]);

    const place = await page.getByRole("grid").boundingBox();
    const stages = [
      () => app.press("Pencil"),
      () => app.write(0, "1"),
      () => app.press("Hint", "Show why"),
      () => app.press("Fill in", "Pencil", /^Drop/),
      () => app.solve(),
    ];
    for (const stage of stages) {
      await stage();
      expect(await overflow(app)).toEqual({ down: 0, across: 0 });
      expect(await page.getByRole("grid").boundingBox()).toEqual(place);
    }
  });
}

for (const [width, rootSize] of [
  [320, 16],
  [375, 32],
]) {
  test(`at ${width} px with ${rootSize} px text nothing is cut off, and controls take a finger`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height: 667 });
    await app.start();
    await app.newPuzzle(10, 5, "Rare");
    await page.evaluate((size) => (document.documentElement.style.fontSize = `${size}px`), rootSize);
    for (const route of ["", ...ROUTES]) {
      await app.go(route);
      expect.soft([route, (await overflow(app)).across]).toEqual([route, 0]);
      const tooSmall = await page
        .locator("a, .button:not(.day)")
        .evaluateAll((controls) =>
          controls
            .filter((it) => it.clientHeight > 0 && Math.min(it.clientHeight, it.clientWidth) < 44)
            .map((it) => it.textContent),
        );
      expect.soft(tooSmall, route).toEqual([]);
    }
  });
}
