import { test as base, expect, type Browser, type Locator, type Page } from "@playwright/test";

import { CELLS, lookAtBoard, truthfulNames } from "./drawn-board";
import { beginning, messagesFor } from "./messages";
import { emptyCells, rate } from "./puzzles";
import { drawnSigns } from "./signs";
import { Site } from "./site";

/** The app in one tab, used through the roles and names that a screen reader gets. */
export class App {
  readonly cells: Locator;
  readonly status: Locator;
  readonly notice: Locator;
  readonly sheet: Locator;
  readonly hint: Locator;
  readonly result: Locator;

  constructor(
    readonly page: Page,
    readonly site: Site,
    /** A message in the language that the tab shows. */
    readonly say = messagesFor("en"),
  ) {
    this.cells = page.locator(CELLS);
    this.status = page.getByRole("status");
    this.notice = page.locator(".notice");
    this.sheet = page.getByRole("dialog");
    this.hint = page.getByRole("group", { name: say("hint-details") });
    this.result = page.getByRole("group", { name: say("result") });
  }

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    const named = (name: string | RegExp) => within.getByRole("button", { name, exact: true });
    // The hint button keeps its name, and adds what the next press does.
    return typeof name === "string" ? named(name).or(named(`${this.say("hint")} ${name}`)) : named(name);
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names)
      await this.button(name, (await this.sheet.count()) ? this.sheet : this.page).click();
  }

  /** Follows a link, such as a tab. */
  follow(name: string | RegExp): Promise<void> {
    return this.page.getByRole("link", { name, exact: true }).click();
  }

  /** As `press`, by the keys of the buttons' messages. */
  pressSaying(...keys: string[]): Promise<void> {
    return this.press(...keys.map((key) => this.say(key)));
  }

  /** Taps where the control is now, 150 ms apart, whatever is there by the later taps. */
  async tapFast(control: Locator, times = 2): Promise<void> {
    await control.hover();
    for (let tap = 0; tap < times; tap++) {
      await this.page.mouse.down();
      await this.page.mouse.up();
      await this.page.waitForTimeout(150);
    }
  }

  async paste(text: string): Promise<void> {
    await this.pressSaying("paste");
    await this.sheet.getByRole("textbox").fill(text);
    await this.pressSaying("paste-use");
  }

  /** The editor's verdict on the draft as it is now. */
  async verdict(): Promise<string> {
    await expect(this.status).toHaveAttribute("aria-busy", "false");
    return this.status.innerText();
  }

  /** Saves the draft as a new own puzzle. */
  async savePuzzle(name: string): Promise<void> {
    await this.verdict();
    await this.press("Save");
    await this.sheet.getByRole("textbox").fill(name);
    await this.page.keyboard.press("Enter");
    await expect(this.notice).toContainText("is under Your puzzles");
  }

  async go(route = ""): Promise<void> {
    await this.page.goto(`${this.site.url}#/${route}`);
    await expect(this.page.locator("h1").last()).toBeAttached();
    await expect(this.page.locator(".app")).toBeVisible();
    if (route === "") await this.skipWelcome();
  }

  async skipWelcome(): Promise<void> {
    await expect(this.page.locator(".play, .welcome")).toBeVisible();
    if (await this.page.locator(".welcome").count()) await this.pressSaying("know-the-rules");
  }

  /** Opens the play screen and waits for its puzzle. */
  async start(): Promise<string> {
    await this.go();
    await expect.poll(() => this.clues()).toMatch(/[01]/);
    return this.clues();
  }

  async open(clues: string): Promise<void> {
    await this.go(`p/${encodeURIComponent(clues)}`);
    await expect(this.page).toHaveURL(/#\/$/);
    await expect.poll(() => this.puzzle()).toBe(clues);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await expect(this.page.locator("h1").last()).toBeAttached();
    await expect(this.page.locator(".app")).toBeVisible();
  }

  async anotherTab(): Promise<App> {
    return new App(await this.page.context().newPage(), this.site, this.say);
  }

  async onAnotherDevice(browser: Browser): Promise<App> {
    return new App(await browser.newPage(), this.site, this.say);
  }

  async newPuzzle(
    size: number,
    level: number,
    type: "Random" | "Rare" | "Signs" = "Random",
  ): Promise<string> {
    await this.press(
      beginning(this.say("new-puzzle")),
      `${size}×${size}`,
      beginning(this.say("stars", { level })),
    );
    await this.pressSaying(`type-${type.toLowerCase()}`);
    return this.afterDealing(() => this.pressSaying("start"));
  }

  /** Does something that brings another puzzle to the play screen, and returns its clues. */
  async afterDealing(act: () => Promise<void>): Promise<string> {
    const onScreen = () => this.page.evaluate(() => sessionStorage.getItem("nuleen.current"));
    const before = await onScreen();
    await act();
    await expect.poll(onScreen).not.toBe(before);
    await expect(this.page.locator(".play")).toBeVisible();
    return this.clues();
  }

  /** The names of the cells. Fails if a cell's symbol or colour is not what its name says. */
  async names(): Promise<string[]> {
    return truthfulNames(await this.page.evaluate(lookAtBoard, CELLS));
  }

  /** Waits until the cell has this name, and shows what it says. */
  async expectCell(cell: number, name: string | RegExp): Promise<void> {
    await expect(this.cells.nth(cell)).toHaveAccessibleName(name);
    await this.names();
  }

  /** The board as a one-line grid, with only the cells whose name matches. */
  async board(only = /./): Promise<string> {
    return (await this.names())
      .map((name) => (only.test(name) && /: ([01])/.exec(name)?.[1]) || ".")
      .join("");
  }

  clues(): Promise<string> {
    return this.board(new RegExp(this.say("cell-clue", { cell: "" })));
  }

  /** The clues with the signs that are drawn, if there are any. */
  async puzzle(): Promise<string> {
    const [clues, signs] = [await this.clues(), await drawnSigns(this.page)];
    return /[=x]/.test(signs) ? `${clues} ${signs}` : clues;
  }

  async write(cell: number, digit: string): Promise<void> {
    await this.cells.nth(cell).click({ clickCount: digit === "0" ? 1 : 2 });
  }

  /** Taps the solution into the empty cells but the last `leave`, aiming as a finger would. */
  async fill(leave = 0): Promise<void> {
    const [{ solution }, empty] = [rate(await this.puzzle()), emptyCells(await this.board())];
    await this.cells.first().hover();
    const centres = await this.cells.evaluateAll((cells) =>
      cells
        .map((cell) => cell.getBoundingClientRect())
        .map((box) => [box.x + box.width / 2, box.y + box.height / 2]),
    );
    for (const cell of empty.slice(0, empty.length - leave)) {
      await this.page.mouse.click(centres[cell][0], centres[cell][1], {
        clickCount: Number(solution[cell]) + 1,
      });
    }
  }

  async solve(): Promise<void> {
    await this.fill();
    await expect(this.status).toContainText(this.say("status-solved"));
  }

  /** Follows hints by key until one has this title, or to the end. Returns the titles met. */
  async followHints(until?: string): Promise<string[]> {
    const titles: string[] = [];
    while ((await this.board()).includes(".")) {
      await this.page.keyboard.press("h");
      titles.push(await this.hint.locator(".title").innerText());
      if (titles.at(-1) === until) return titles;
      while (await this.hint.count()) await this.page.keyboard.press("h");
    }
    expect(until, "the puzzle ended before that hint came up").toBeUndefined();
    return titles;
  }

  async choose(...settings: string[]): Promise<void> {
    await this.go("settings");
    await this.press(...settings);
    await this.go();
  }

  async waitUntilStoredOffline(): Promise<void> {
    await expect(this.page.locator("html[data-offline][data-rare]")).toBeAttached();
    await expect
      .poll(() => this.page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe("activated");
  }

  async setVisible(visible: boolean): Promise<void> {
    await this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, !visible);
  }
}

/** How many cells a thumbnail shows. Each of its strokes is a run of cells. */
export async function cellsShownBy(thumb: Locator): Promise<number> {
  const runs = (await thumb.innerHTML()).matchAll(/\dh(\d+)/g);
  return [...runs].reduce((cells, [, length]) => cells + Number(length), 0);
}

interface Fixtures {
  site: Site;
  /** Console errors and uncaught exceptions. A test that causes some on purpose empties it. */
  errors: string[];
  app: App;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from the pattern.
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    await site.stop();
  },
  errors: async ({ context }, use) => {
    const errors: string[] = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(errors);
    expect(errors).toEqual([]);
  },
  app: async ({ page, site, errors, locale }, use) => {
    errors.length = 0;
    await use(new App(page, site, messagesFor(locale ?? "en")));
  },
});

export { expect };
