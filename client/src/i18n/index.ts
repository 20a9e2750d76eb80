import i18next, { type BackendModule } from "i18next";
import { initReactI18next } from "react-i18next";
import common from "./en/common.json";

/** An engine's English is an `en.json`, whose namespace is the name of its folder. */
const ENGLISH = import.meta.glob<object>(
  ["./en/*.json", "!./en/{common,language,startup}.json", "../engines/**/en.json"],
  { import: "default" },
);

/** Each folder here is a language. What one lacks is shown in English. */
export const LANGUAGES = [
  ...new Set([
    "en",
    ...Object.keys(import.meta.glob("./*/*.json")).map((path) => path.split("/")[1] ?? "en"),
  ]),
];

async function fetchWords(language: string, namespace: string): Promise<object> {
  const load =
    language === "en"
      ? Object.entries(ENGLISH).find(
          ([path]) => path === `./en/${namespace}.json` || path.endsWith(`/${namespace}/en.json`),
        )?.[1]
      : (await import("./translations")).TRANSLATIONS[`./${language}/${namespace}.json`];
  return load?.() ?? {};
}

const files: BackendModule = { type: "backend", callbackApi: false, init() {}, read: fetchWords };

export function startI18n(language: string): Promise<unknown> {
  i18next.on("languageChanged", (changed) => {
    document.documentElement.lang = changed;
  });
  return i18next
    .use(files)
    .use(initReactI18next)
    .init({
      lng: language,
      fallbackLng: "en",
      ns: ["common"],
      defaultNS: "common",
      fallbackNS: "common",
      resources: { en: { common } },
      partialBundledLanguages: true,
      // React escapes what it draws.
      interpolation: { escapeValue: false },
    });
}
