import { readFileSync } from "node:fs";

import { type App, expect } from "./app";

export async function exported(app: App): Promise<string> {
  await app.go("settings");
  await app.press("Export backup");
  await expect(app.sheet).toBeVisible();
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press("Download")]);
  await app.press("Close");
  return readFileSync(await download.path(), "utf8");
}

/** Returns what the app said of it. */
export async function imported(app: App, file: string | { path: string }): Promise<string> {
  await app.go("settings");
  const payload =
    typeof file === "string" ? { name: "backup.json", mimeType: "", buffer: Buffer.from(file) } : file.path;
  await app.page.locator("[type=file]").setInputFiles(payload);
  const said = await app.sheet.innerText();
  await app.page.keyboard.press("Escape");
  await expect(app.sheet).toHaveCount(0);
  return said;
}
