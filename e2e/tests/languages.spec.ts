import { App, expect, test } from "../support/app";
import { messagesFor } from "../support/messages";
import { EASY } from "../support/puzzles";
import { setLocal } from "../support/storage";

const [dutch, french] = ["nl", "fr"].map(messagesFor);
const expectLanguage = ({ page }: App, code: string) =>
  expect(page.locator("html")).toHaveAttribute("lang", code);

async function choose(app: App, language: string): Promise<void> {
  await app.go("settings");
  await app.press(language);
}

test.describe("on a Swiss German device", () => {
  test.use({ locale: "de-CH" });

  test("the app speaks German, to screen readers too, and starts with no other language", async ({
    app,
    page,
  }) => {
    const loaded: string[] = [];
    page.on("request", (request) => loaded.push(...(/messages-\w+/.exec(request.url()) ?? [])));
    await app.open(EASY);
    await expectLanguage(app, "de");
    expect((await app.names())[0]).toBe("Zeile 1, Spalte 1: leer");
    await app.pressSaying("hint");
    await expect(app.hint.locator(".title")).toHaveText("Lücke");
    expect(loaded).toEqual(["messages-de"]);
  });

  test("numbers and dates are written the Swiss way", async ({ app, page }) => {
    await page.clock.install({ time: "2027-03-28T12:00:00" });
    await app.go("collection");
    await app.press("10×10");
    await expect(page.locator("main")).toContainText(/2['’]096/);
    await app.go("daily");
    await expect(page.locator("main")).toContainText("März 2027");
  });

  test("the message that it cannot start is German, or in the language chosen", async ({
    app,
    page,
    site,
    errors,
  }) => {
    site.withhold(/^app-/);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("Nuleen kann nicht starten");
    await setLocal(page, "settings", JSON.stringify({ version: 2, data: { language: "fr" } }));
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("Nuleen ne peut pas démarrer");
    await expectLanguage(app, "fr");
    errors.length = 0;
  });
});

test("a device whose language we lack gets English", async ({ browser, site }) => {
  const app = new App(await browser.newPage({ locale: "ja-JP" }), site);
  await app.start();
  await expectLanguage(app, "en");
  await app.page.close();
});

test("the setting changes every tab at once, keeps the game, and lasts", async ({ app }) => {
  await app.open(EASY);
  await app.write(0, "1");
  const [board, other] = [await app.board(), await app.anotherTab()];
  await choose(other, "Français");
  await expect(other.page.locator("h1")).toHaveText(french("settings"));
  await expect(other.page.locator("h1")).toBeFocused();
  await expect(app.button(french("undo"))).toBeEnabled();
  expect(await app.board()).toBe(board);
  await app.reload();
  await expectLanguage(app, "fr");
  await choose(app, french("language-device"));
  await expect(other.page.locator("h1")).toHaveText("Settings");
  await expectLanguage(other, "en");
});

test("every language works offline", async ({ app, page, site }) => {
  await app.start();
  await app.waitUntilStoredOffline();
  await site.stop();
  for (const [code, name] of Object.entries({ nl: "Nederlands", fr: "Français", de: "Deutsch" })) {
    await choose(app, name);
    await expectLanguage(app, code);
    await app.reload();
    await expect(page.locator("h1")).toHaveText(messagesFor(code)("settings"));
  }
});

test("a language that cannot be fetched says so, and comes once it can", async ({
  app,
  page,
  site,
  errors,
}) => {
  site.withhold(/messages-nl/);
  await choose(app, "Nederlands");
  await expect(app.notice).toContainText("That language is not on your device yet");
  await expectLanguage(app, "en");
  site.intercept = undefined;
  await app.press("Nederlands");
  await expect(page.locator("h1")).toHaveText(dutch("settings"));
  errors.length = 0;
});

for (const [locale, firstDay] of [
  ["en-US", "Sun"],
  ["fr-FR", "lun."],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`the calendar's week begins with ${firstDay}`, async ({ app, page }) => {
      await app.go("daily");
      await expect(page.locator(".calendar > *").first()).toHaveText(firstDay);
    });
  });
}

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("the first of a month is the 1er", async ({ app, page }) => {
    await page.clock.setFixedTime(new Date(2027, 2, 1, 12));
    await app.go("daily");
    await expect(page.locator(".today h2")).toHaveText("lundi 1er mars");
    await expect(app.button("jeudi 11 mars")).toBeVisible();
  });
});
