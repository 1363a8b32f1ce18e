import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "../..");
export const DIST = path.join(ROOT, "dist");
/** Release 2e0515b, which `scripts/test` builds. */
export const RELEASED = path.join(ROOT, "target/released");

/** The id of the build in a folder. */
export function buildOf(folder: string): string {
  const app = readdirSync(folder).find((name) => name.startsWith("app-"));
  if (!app) throw new Error(`${folder} holds no build`);
  return app.slice("app-".length);
}

/** Every test runs under a sub-path, as on GitHub Pages. */
const BASE = "/games/nuleen/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".ttc": "font/collection",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** A static host on this machine, which a test can stop or make misbehave. */
export class Site {
  url = "";
  folder = DIST;
  /** Answers a request in place of the host, if it returns true. */
  intercept?: (file: string, body: Buffer, response: ServerResponse) => boolean;

  private readonly server = createServer((request, response) => {
    void this.respond(new URL(request.url ?? "", this.url).pathname, response);
  });

  static async start(): Promise<Site> {
    const site = new Site();
    await new Promise<void>((listening) => site.server.listen(0, "127.0.0.1", listening));
    site.url = `http://127.0.0.1:${(site.server.address() as AddressInfo).port}${BASE}`;
    return site;
  }

  /** Answers that these files are missing. */
  withhold(files: RegExp): void {
    this.intercept = (file, _body, response) => {
      if (files.test(file)) response.writeHead(404).end();
      return files.test(file);
    };
  }

  async stop(): Promise<void> {
    const closed = new Promise((done) => this.server.close(done));
    this.server.closeAllConnections();
    await closed;
  }

  private async respond(address: string, response: ServerResponse): Promise<void> {
    const file = address.slice(BASE.length) || "index.html";
    const body =
      address.startsWith(BASE) && (await readFile(path.join(this.folder, file)).catch(() => false as const));
    if (!body) {
      response.writeHead(404).end();
    } else if (!this.intercept?.(file, body, response)) {
      response
        .writeHead(200, { "Content-Type": TYPES[path.extname(file)], "Cache-Control": "max-age=600" })
        .end(body);
    }
  }
}
