import { describe, expect, it } from "vitest";

const FILES = import.meta.glob<object>("./*/*.json", { import: "default", eager: true });
const ENGINE_WORDS = import.meta.glob<object>("../engines/**/en.json", { import: "default", eager: true });
for (const [path, words] of Object.entries(ENGINE_WORDS))
  FILES[`./en/${path.split("/").at(-2)}.json`] = words;
/** Teachers' and authors' tools are in English only. */
const UNTRANSLATED = ["author"];
/** Any other language may leave words out, and English fills in. */
const COMPLETE = ["cy"];
const PLURAL = /_(zero|one|two|few|many|other)$/;

function strings(tree: object, prefix = ""): [key: string, text: string][] {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? [[prefix + name, value]] : strings(value, `${prefix}${name}.`),
  );
}

/** Each key with its placeholders. Any plural form falls back to `_other`, and may spell its count out. */
function outline(tree: object): Record<string, string[]> {
  const keys = strings(tree).flatMap(([key, text]) => {
    const names = [...text.matchAll(/{{\s*(\w+)/g)].map((match) => match[1]);
    if (!PLURAL.test(key)) return [[key, names]];
    return [[key.replace(PLURAL, "_other"), names.filter((name) => name !== "count")]];
  });
  const found = {};
  for (const [key, names] of keys) {
    const sorted = [...new Set(names)].sort();
    expect(sorted, `the plural forms of ${key}`).toEqual(found[key] ?? sorted);
    found[key] = sorted;
  }
  return found;
}

const parts = Object.keys(FILES).map((path) => path.replace(".json", "").split("/"));
const languages = [...new Set(parts.map((part) => part[1]))].filter((language) => language !== "en");
const namespaces = [...new Set(parts.map((part) => part[2]))].filter((name) => !UNTRANSLATED.includes(name));

it("has Welsh", () => expect(languages).toContain("cy"));

it("has no two folders of English words with one name", () => {
  const own = Object.keys(import.meta.glob("./en/*.json")).map((path) => path.split(/[/.]/).at(-2));
  const names = [...own, ...Object.keys(ENGINE_WORDS).map((path) => path.split("/").at(-2))];
  expect(names).toEqual([...new Set(names)]);
});

describe.each(languages)("%s", (language) => {
  it("is spelled as its tag is", () => expect(Intl.getCanonicalLocales(language)).toEqual([language]));

  it.each(namespaces)("has the keys and placeholders of %s", (namespace) => {
    const [english, translated] = ["en", language].map((each) => FILES[`./${each}/${namespace}.json`] ?? {});
    if (COMPLETE.includes(language)) expect(outline(translated)).toEqual(outline(english));
    else expect(outline(english)).toMatchObject(outline(translated));
    const written = new Map(strings(translated));
    const plurals = [...written.keys()].filter((key) => PLURAL.test(key));
    expect(plurals.filter((key) => !written.has(key.replace(PLURAL, "_other")))).toEqual([]);
  });
});
