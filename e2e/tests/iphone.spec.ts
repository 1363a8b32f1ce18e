// What can be checked of the iPhone's ways without one: its signals are imitated in Chromium.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "../support/app";
import { EASY } from "../support/puzzles";
import { DIST } from "../support/site";

/** Newer than iOS 16.4. The browsers that run these tests would not object. */
const TOO_NEW =
  /light-dark\(|view-?transition|popover|requestIdleCallback|@starting-style|@scope|text-wrap|field-sizing|anchor\(/i;

function nestedRules(css: string): string[] {
  const open: string[] = [];
  return [...css.matchAll(/([^{};]*)\{|\}/g)].flatMap(([token, prelude]) => {
    if (token === "}") open.pop();
    else open.push(prelude.trim());
    return token !== "}" && open.slice(0, -1).some((outer) => !outer.startsWith("@")) ? [prelude] : [];
  });
}

test("the build uses nothing that is too new for iOS 16.4", () => {
  expect(nestedRules("@media print { a { color: red; b { top: 0 } } }")).toHaveLength(1);
  const files = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(css|js|html|wasm)$/.test(name),
  );
  expect(files.filter((name) => name.endsWith(".css"))).toHaveLength(1);
  for (const name of files) {
    const raw = readFileSync(path.join(DIST, name), "latin1");
    const text = name.endsWith(".css") ? raw.replace(/\/\*.*?\*\//gs, "") : raw;
    expect(TOO_NEW.exec(text)?.[0], name).toBeUndefined();
    if (name.endsWith(".css")) expect(nestedRules(text)).toEqual([]);
  }
});

test("without WebAssembly there is a plain message", async ({ page, site }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("Lockdown Mode");
});

test.describe("on iOS", () => {
  test.use({ hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });

  test("a Safari tab offers a shared puzzle's code, and explains installing once, after a win", async ({
    app,
    page,
  }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
    await app.open(EASY);
    await app.press("Copy code");
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^NL1-\w+$/);
    await app.reload();
    await app.press("Dismiss");
    await expect(app.notice).toHaveCount(0);
    await app.solve();
    await app.press("How");
    await expect(app.sheet).toContainText(/Add to Home Screen.*7 days/);
    await app.reload();
    await expect(app.notice).toHaveCount(0);
  });

  test("the installed app says when it is ready offline, and has no install hint", async ({ app, page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await app.start();
    await expect(app.notice).toContainText("Ready offline");
    await app.press("Dismiss");
    await app.reload();
    await app.waitUntilStoredOffline();
    await expect(app.notice).toHaveCount(0);
  });
});

test("nothing stands under the notch or the home bar", async ({ app, page, context }) => {
  const session = await context.newCDPSession(page);
  const phones = [
    { width: 390, height: 844, insets: { top: 47, bottom: 34, left: 0, right: 0 } },
    { width: 844, height: 390, insets: { top: 0, bottom: 21, left: 47, right: 47 } },
  ];
  await app.start();
  for (const { width, height, insets } of phones) {
    await page.setViewportSize({ width, height });
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const boxes = await page
      .locator(".app :is(a, button):visible")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON() as DOMRect));
    const isCovered = (box: DOMRect) =>
      box.top < insets.top ||
      box.left < insets.left ||
      box.bottom > height - insets.bottom ||
      box.right > width - insets.right;
    expect(boxes.filter(isCovered)).toEqual([]);
  }
});
