import path from "node:path";

import { type App, expect, test } from "../support/app";
import { EASY, generate } from "../support/puzzles";
import { buildOf, DIST, ROOT } from "../support/site";

/** A second build, which `scripts/test` makes. */
const NEXT = path.join(ROOT, "target/next-release");
const PLAYED = `1${EASY.slice(1)}`;

async function install(app: App): Promise<void> {
  expect(buildOf(NEXT)).not.toBe(buildOf(DIST));
  await app.open(EASY);
  await app.write(0, "1");
  await app.waitUntilStoredOffline();
}

async function resume(app: App): Promise<void> {
  await app.setVisible(false);
  await app.page.clock.setSystemTime((await app.page.evaluate(() => Date.now())) + 3_600_000);
  await app.setVisible(true);
}

async function expectToRun(app: App, folder: string): Promise<void> {
  await expect(app.page.locator("html")).toHaveAttribute("data-build", buildOf(folder));
  await expect.poll(() => app.board()).toBe(PLAYED);
  await app.newPuzzle(8, 1);
  const builds = app.page.workers().map((worker) => /app-(\w+)/.exec(worker.url())?.[1]);
  expect(new Set(builds)).toEqual(new Set([buildOf(folder)]));
  await app.press(/^New puzzle/, /^Resume 6×6 1 star, estimated/);
}

test("a resumed app is offered the new release, and the game survives it", async ({ app, page, site }) => {
  await install(app);
  site.folder = NEXT;
  await resume(app);
  await expect(app.notice).toContainText("A new version");
  await app.reload();
  await expectToRun(app, DIST);

  const other = await app.anotherTab();
  await other.start();
  await other.waitUntilStoredOffline();
  await site.stop();
  await app.press("Update");
  await expect(other.page.locator("html")).toHaveAttribute("data-build", buildOf(NEXT));
  await expectToRun(app, NEXT);
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(buildOf(NEXT))]);
});

test("a tab that is still starting follows an update taken in another", async ({ app, site }) => {
  await install(app);
  site.folder = NEXT;
  await resume(app);
  await expect(app.notice).toContainText("A new version");

  const starting = await app.anotherTab();
  // Its wasm arrives but is never ready, so nothing that follows the first board happens.
  await starting.page.addInitScript(() => {
    WebAssembly.compileStreaming = (source) =>
      Promise.resolve(source)
        .then((response) => response.arrayBuffer())
        .then(() => new Promise(() => undefined));
  });
  await starting.page.goto(site.url, { waitUntil: "networkidle" });
  await expect(starting.page.locator("html")).toHaveAttribute("data-build", buildOf(DIST));
  await app.press("Update");
  await expect(starting.page.locator("html")).toHaveAttribute("data-build", buildOf(NEXT));
});

for (const fault of ["breaks halfway", "is cut short without an error"]) {
  test(`a download that ${fault} leaves the old version working`, async ({ app, page, site }) => {
    await install(app);
    site.folder = NEXT;
    site.intercept = (file, body, response) => {
      if (!file.endsWith(".wasm")) return false;
      const half = body.subarray(0, body.length / 2);
      if (fault === "breaks halfway")
        response.writeHead(200, { "Content-Length": body.length }).write(half, () => response.destroy());
      else response.writeHead(200).end(half);
      return true;
    };
    const outcome = await page.evaluate(async () => {
      const { installing } = await (
        await navigator.serviceWorker.ready
      )
        .update()
        .then(() => navigator.serviceWorker.ready);
      return new Promise((ended) =>
        installing?.addEventListener("statechange", () => ended(installing.state)),
      );
    });
    expect(outcome).toBe("redundant");
    await app.reload();
    await expectToRun(app, DIST);
    await expect(page.getByText("A new version")).toHaveCount(0);

    site.intercept = undefined;
    await resume(app);
    await expect(app.notice).toContainText("A new version");
  });
}

test("a panic shows a message with a way to reload, and the game is there", async ({ app, page, errors }) => {
  await app.open(EASY);
  await app.write(0, "1");
  await page.evaluate(() => {
    Document.prototype.createElement = () => {
      throw new Error("refused");
    };
  });
  await app.press("Game menu");
  await expect(page.getByRole("alert")).toContainText("Something went wrong");
  expect(errors.join()).toContain("panicked");
  await Promise.all([page.waitForEvent("load"), app.press("Reload")]);
  await expect.poll(() => app.board()).toBe(PLAYED);
  errors.length = 0;
});

test("a stored game that crashes the app cannot do so for ever", async ({ app, page, errors }) => {
  await app.open(generate(10, 1, 1)[0]);
  await page.addInitScript(() => {
    const create = document.createTextNode.bind(document);
    document.createTextNode = (text) => {
      if (text === "10×10") throw new Error("this game cannot be drawn");
      return create(text);
    };
  });
  await page.reload();
  for (let crash = 0; crash < 2; crash++) await Promise.all([page.waitForEvent("load"), app.press("Reload")]);
  await expect(app.notice).toContainText("could not start with your last game");
  await expect.poll(() => app.clues()).toMatch(/^(?=.*[01]).{36}$/);
  errors.length = 0;
});
