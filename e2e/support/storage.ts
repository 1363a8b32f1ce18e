import { readFileSync } from "node:fs";
import path from "node:path";

import { expect, type Page } from "@playwright/test";

import { ROOT } from "./site";

export const fixturePath = (name: string): string =>
  path.join(ROOT, "crates/app/fixtures/v1", `${name}.json`);
export const fixture = (name: string): string => readFileSync(fixturePath(name), "utf8").trim();

type Table = "games" | "solved" | "set-aside" | "results" | "favorites" | "puzzles" | "rare";

/** Writes rows, then returns all the values of the table. Bytes come back as arrays of numbers. */
export async function table(
  page: Page,
  name: Table,
  rows: [string, string | number[]][] = [],
): Promise<unknown[]> {
  // Opening it before the app has would create it without its tables.
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  return page.evaluate(
    ([name, rows]) =>
      new Promise<unknown[]>((resolve, reject) => {
        const opening = indexedDB.open("nuleen");
        opening.onerror = () => reject(new Error("cannot open the database"));
        opening.onsuccess = () => {
          const store = opening.result.transaction(name, "readwrite").objectStore(name);
          for (const [key, value] of rows)
            store.put(Array.isArray(value) ? new Uint8Array(value) : value, key);
          const all = store.getAll();
          store.transaction.oncomplete = () => {
            opening.result.close();
            resolve(all.result.map((value: unknown) => (value instanceof Uint8Array ? [...value] : value)));
          };
        };
      }),
    [name, rows] as const,
  );
}

/** The values in localStorage whose keys begin with `nuleen.` and `prefix`. */
export function local(page: Page, prefix: string): Promise<string[]> {
  return page.evaluate((start) => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`nuleen.${start}`));
    return keys.sort().map((key) => localStorage.getItem(key) ?? "");
  }, prefix);
}

export function setLocal(page: Page, key: string, value: string): Promise<void> {
  return page.evaluate(([key, value]) => localStorage.setItem(`nuleen.${key}`, value), [key, value]);
}

/** Makes every transaction fail, as iOS does after a while in the background, until a reload or `database-back`. */
export function loseDatabase(page: Page, times = Infinity): Promise<void> {
  return page.evaluate((times) => {
    const works = Reflect.get(IDBDatabase.prototype, "transaction");
    addEventListener("database-back", () => (times = 0));
    IDBDatabase.prototype.transaction = function (...parameters) {
      if (times-- > 0) throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
      return works.apply(this, parameters);
    };
  }, times);
}

/** Fills localStorage to its last byte, until the key `filler` is removed. */
export function fillLocalStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // That much does not fit.
      }
    }
  });
}
