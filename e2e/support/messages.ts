import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

import { ROOT } from "./site";

export type Say = (key: string, values?: Record<string, FluentVariable>) => string;

const loaded = new Map<string, Say>();

/** The messages of `locales/`, for the tests that run in more than one language. */
export function messagesFor(locale: string): Say {
  const say = loaded.get(locale) ?? load(locale);
  loaded.set(locale, say);
  return say;
}

function load(locale: string): Say {
  const folder = path.join(ROOT, "locales", locale.split("-")[0]);
  const bundle = new FluentBundle(locale, { useIsolating: false });
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".ftl")))
    bundle.addResource(new FluentResource(readFileSync(path.join(folder, file), "utf8")));
  return (key, values) => {
    const pattern = bundle.getMessage(key)?.value;
    if (!pattern) throw new Error(`${locale} has no message ${key}`);
    return bundle.formatPattern(pattern, values);
  };
}

/** Matches a name that begins with these words. */
export const beginning = (words: string): RegExp =>
  new RegExp(`^${words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}`);
