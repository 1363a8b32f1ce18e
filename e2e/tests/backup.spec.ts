import { truncateSync, writeFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "../support/app";
import { exported, imported } from "../support/backups";
import { messagesFor } from "../support/messages";
import { EASY } from "../support/puzzles";
import { ROOT } from "../support/site";
import { fixture, fixturePath, local, table } from "../support/storage";

/** Without the moments at which games were last opened. */
function lasting(backup: string): unknown {
  const contents = JSON.parse(backup) as { games: object[] };
  return { ...contents, games: contents.games.map((game) => ({ ...game, at: 0, order: 0 })) };
}

test("export, erase and import restores everything, and a second import changes nothing", async ({
  app,
  page,
}) => {
  await app.start();
  await app.solve();
  await app.press("Favorite");
  expect(await imported(app, { path: fixturePath("backup") })).toContain(
    "Added 6 results, 1 favorite, 1 own puzzle and 1 unfinished game.",
  );
  const backup = await exported(app);
  expect(JSON.parse(backup)).toMatchObject({ version: 3, results: { length: 7 }, learning: { length: 2 } });

  await app.press("Erase everything", "Cancel");
  expect(await table(page, "results")).toHaveLength(7);
  await Promise.all([page.waitForEvent("load"), app.press("Erase everything", "Erase")]);
  await app.start();
  expect(JSON.parse(await exported(app))).toMatchObject({
    results: [],
    favorites: [],
    puzzles: [],
    learning: [],
  });

  await imported(app, backup);
  const restored = await exported(app);
  expect(lasting(restored)).toEqual(lasting(backup));
  expect(await imported(app, backup)).toContain("here already");
  expect(await exported(app)).toBe(restored);
  await app.go();
  await app.expectCell(5, "Row 1, column 6: X");
});

test("a bad file changes nothing and says why", async ({ app, page }, testInfo) => {
  await app.open(EASY);
  await app.go("settings");
  const good = fixture("backup");
  const huge = testInfo.outputPath("huge.json");
  writeFileSync(huge, good);
  truncateSync(huge, 501_000_000);
  const cases: [Parameters<typeof imported>[1], string][] = [
    ["name,score\n", "not a Nuleen backup"],
    [good.slice(0, -40), "ends too early"],
    [good.replace('"version":1', '"version":4'), "from a newer Nuleen"],
    [good.replace('"name":', '"title":'), "the field “name” is missing at line 1"],
    [good.replace('"level":3', '"level":9'), '"level":9'],
    [good.replace('"family":"0010', '"family":"0100'), "result 1"],
    [{ path: huge }, "over 500 MB"],
  ];
  // `taken` follows the database's writes, which may still be on their way.
  const kept = ["game.", "settings", "draft", "learning", "current", "order"];
  const stored = () =>
    Promise.all([...kept.map((key) => local(page, key)), table(page, "results"), table(page, "favorites")]);
  const before = await stored();
  for (const [file, cause] of cases) expect(await imported(app, file)).toContain(cause);
  expect(await stored()).toEqual(before);
});

for (const [browser, standalone, ending] of [
  ["Safari", false, "json"],
  ["Chromium, which refuses JSON,", undefined, "txt"],
] as const) {
  test(`in ${browser} the backup goes to the share sheet as one file`, async ({ app, page }) => {
    await page.addInitScript((standalone) => {
      Object.assign(navigator, { standalone });
      navigator.canShare = () => true;
      navigator.share = async (data) => {
        const [file] = data?.files ?? [];
        if (standalone === undefined && file.type !== "text/plain")
          throw new DOMException("", "NotAllowedError");
        document.title = `${Object.keys(data ?? {}).join()} ${file.name} ${await file.text()}`;
      };
    }, standalone);
    await app.go("settings");
    await app.press("Export backup", "Share file");
    await expect(page).toHaveTitle(
      new RegExp(`^files nuleen-backup-[\\d-]{10}.${ending} {"kind":"nuleen-backup"`),
    );
  });
}

test.describe("in the installed app", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      Object.assign(navigator, { standalone: true });
      navigator.canShare = () => true;
      navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
    }),
  );

  test("a Mac is offered the download, since its share sheet cannot save", async ({ app }) => {
    expect(JSON.parse(await exported(app))).toMatchObject({ kind: "nuleen-backup" });
  });

  test.describe("with a touch screen", () => {
    test.use({ hasTouch: true });

    test("an iPhone is offered only the share sheet, also after it fails", async ({ app, page }) => {
      let downloads = 0;
      page.on("download", () => downloads++);
      await app.go("settings");
      await app.press("Export backup");
      await app.button("Share file").click();
      await expect(app.sheet).toContainText("not handed over");
      await expect(app.button("Download")).toHaveCount(0);
      expect(downloads).toBe(0);
    });
  });
});

test("an import that changes the language is confirmed in it", async ({ app }) => {
  const backup = { ...(JSON.parse(await exported(app)) as object), settings: { language: "de" } };
  await app.page
    .locator("[type=file]")
    .setInputFiles({ name: "b", mimeType: "", buffer: Buffer.from(JSON.stringify(backup)) });
  await expect(app.page.locator("h1")).toHaveText("Einstellungen");
  await expect(app.sheet).toContainText(messagesFor("de")("import-done"));
});

test("a shared puzzle without a move is in the backup", async ({ app }) => {
  await app.open(EASY);
  await app.newPuzzle(8, 1);
  expect(JSON.parse(await exported(app))).toMatchObject({ games: [{ puzzle: { clues: EASY }, log: [] }] });
});

for (const [release, contents] of Object.entries({
  "08d4b38": "9 results, 4 favorites, 2 own puzzles and 4 unfinished games",
  "2e0515b": "6 results, 2 favorites, 3 own puzzles and 15 unfinished games",
})) {
  test(`the backup of release ${release} is imported whole`, async ({ app }) => {
    const said = await imported(app, {
      path: path.join(ROOT, "crates/app/fixtures", release, "backup.json"),
    });
    expect(said).toContain(`Added ${contents}.`);
    await expect(app.button("Shapes")).toHaveAttribute("aria-pressed", "true");
  });
}

test("a long import shows its progress, and absurd values are bounded with their cause", async ({
  app,
  page,
}) => {
  const backup = JSON.parse(fixture("backup")) as { results: { at: number }[]; puzzles: { name: string }[] };
  backup.results = Array.from({ length: 6000 }, (_, n) => ({ ...backup.results[1], id: `r${n}` }));
  backup.results[0].at = 9e15;
  backup.puzzles[0].name = "x".repeat(10_000);
  await app.go("settings");
  const shown = await page.evaluateHandle(() => {
    const shown = new Set<string>();
    new MutationObserver(() => shown.add(document.querySelector(".progress")?.textContent ?? "")).observe(
      document,
      {
        childList: true,
        characterData: true,
        subtree: true,
      },
    );
    return shown;
  });
  expect(await imported(app, JSON.stringify(backup))).toMatch(
    /6,000 results.*after the year 2199.*over 80 characters/s,
  );
  expect(await shown.evaluate((all) => [...all])).toEqual(
    expect.arrayContaining(["Checking 3,000 of 6,002", "Adding 3,000 of 6,000"]),
  );
});
