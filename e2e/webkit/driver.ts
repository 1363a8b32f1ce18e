import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";

import { expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";

import { onPath } from "../support/browser";

const LIBRARY_FOLDERS = existsSync("/usr/lib")
  ? ["", ...readdirSync("/usr/lib")].map((name) => `/usr/lib/${name}`)
  : [];
const miniBrowser = LIBRARY_FOLDERS.map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);

export const hasWebKit = Boolean(miniBrowser && onPath("WebKitWebDriver") && onPath("xvfb-run"));

async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Runs `use` with WebKitGTK on a display of its own. */
export async function withWebKit(use: (driver: WebDriver) => Promise<void>): Promise<void> {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  // In its own process group, so that the display and the browser end with it.
  const { pid } = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  try {
    await expect
      .poll(
        () =>
          fetch(`${address}/status`).then(
            (it) => it.ok,
            () => false,
          ),
        { timeout: 30_000 },
      )
      .toBe(true);
    const options = { binary: miniBrowser, args: ["--automation"] };
    const driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: "MiniBrowser", "webkitgtk:browserOptions": options })
      .build();
    await use(driver).finally(() => driver.quit());
  } finally {
    if (pid) process.kill(-pid);
  }
}
