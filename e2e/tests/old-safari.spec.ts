// The build must run in Safari 16.4. The browsers that run these tests would not object to anything
// newer, so its files are read instead. The versions are those of MDN's compatibility data.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { expect, test } from "@playwright/test";

import { DIST } from "../support/site";

const NEWER_NAMES =
  /light-dark\(|view-?transition|popover|requestIdleCallback|@starting-style|@scope|text-wrap|field-sizing|anchor\(|scrollbar-(gutter|width|color)|content-visibility|contain-intrinsic|transition-behavior|animation-timeline|:user-(in)?valid|checkVisibility|Promise\.withResolvers|\.groupBy\(|AbortSignal\.any|URL\.canParse/gi;

interface Rule {
  selector: string;
  isNested: boolean;
  declarations: Map<string, string>;
}

function rulesOf(css: string): Rule[] {
  const [open, closed]: Rule[][] = [[], []];
  for (const [, text, end] of css.matchAll(/([^{};]*)([{};])/g)) {
    const [, property, value] = /^([\w-]+)\s*:\s*(.*)$/s.exec(text.trim()) ?? [];
    if (end === "{") {
      const isNested = open.some(({ selector }) => !selector.startsWith("@"));
      open.push({ selector: text.trim(), isNested, declarations: new Map() });
    } else if (property) open.at(-1)?.declarations.set(property, value);
    if (end === "}") closed.push(...open.splice(-1));
  }
  return closed;
}

/** Each ban, with a sample that it must catch. */
const BANS: [what: string, sample: string, isBroken: (rule: Rule) => boolean][] = [
  ["nesting", "@media print { a { color: red; b { top: 0 } } }", (rule) => rule.isNested],
  [
    "more than the line in text-decoration",
    "a { text-decoration: underline 2px }",
    ({ declarations }) =>
      !/^((none|underline|overline|line-through)\s*)*$/.test(declarations.get("text-decoration") ?? ""),
  ],
  [
    "align-content in a rule that makes no grid or flex box",
    "a { align-content: center }",
    ({ declarations }) =>
      (declarations.has("align-content") || declarations.has("place-content")) &&
      !/grid|flex/.test(declarations.get("display") ?? ""),
  ],
  [
    "safe alignment",
    "a { align-items: safe center }",
    ({ declarations }) => [...declarations.values()].some((value) => /^(un)?safe\s/.test(value)),
  ],
  [
    "a property without the -webkit- twin that it needs",
    "a { user-select: none }",
    ({ declarations }) =>
      ["user-select", "backdrop-filter", "hyphens"].some(
        (name) => declarations.has(name) && !declarations.has(`-webkit-${name}`),
      ),
  ],
  [
    "a variable in ::backdrop, which inherits none",
    "::backdrop { color: var(--text) }",
    ({ selector, declarations }) =>
      selector.includes("::backdrop") && [...declarations.values()].join().includes("var("),
  ],
];

function built(files: RegExp): { name: string; text: string }[] {
  return readdirSync(DIST, { recursive: true, encoding: "utf8" })
    .filter((name) => files.test(name))
    .map((name) => {
      const text = readFileSync(path.join(DIST, name), "latin1");
      return { name, text: name.endsWith(".css") ? text.replace(/\/\*.*?\*\//gs, "") : text };
    });
}

test("the build names nothing that is too new for Safari 16.4", () => {
  const files = built(/\.(css|js|html|wasm)$/);
  expect(files.length).toBeGreaterThan(5);
  for (const { name, text } of files) expect.soft(text.match(NEWER_NAMES), name).toBeNull();
});

test("the style sheet has no rule that Safari 16.4 would drop or ignore", () => {
  const sheets = built(/\.css$/);
  expect(sheets).toHaveLength(1);
  const rules = rulesOf(sheets[0].text);
  expect(rules.length).toBeGreaterThan(100);
  for (const [what, sample, isBroken] of BANS) {
    expect(rulesOf(sample).filter(isBroken), sample).toHaveLength(1);
    const selectors = rules.filter(isBroken).map(({ selector }) => selector);
    expect.soft(selectors, what).toEqual([]);
  }
});
