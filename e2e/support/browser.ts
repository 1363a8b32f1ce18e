import { existsSync } from "node:fs";
import path from "node:path";

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/**
 * An installed Chromium or Chrome. Its headless shell opens a page in a fraction of the time.
 * Without any, Playwright uses its own download.
 */
export const chromiumOptions = {
  executablePath:
    onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome") ??
    [MAC_CHROME].find(existsSync),
};
