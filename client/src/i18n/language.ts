import i18next from "i18next";
import { browserStorage } from "../ui/storage";
import { LANGUAGES } from ".";

/** Each language by its own name for itself. */
export const LANGUAGE_NAMES: Record<string, string> = { en: "English", cy: "Cymraeg" };

function offered(tag: unknown): string | undefined {
  return LANGUAGES.find((language) => language === String(tag).toLowerCase().split("-")[0]);
}

/** `?lang=` first, then the last choice, then the browser's own list. */
export function preferredLanguage(): string {
  const asked = offered(new URLSearchParams(location.search).get("lang"));
  if (asked) browserStorage.write("language", asked);
  return [browserStorage.read("language"), ...navigator.languages].map(offered).find(Boolean) ?? "en";
}

export function chooseLanguage(language: string): void {
  browserStorage.write("language", language);
  // Left in the address, `?lang=` would undo the choice at the next reload.
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  void i18next.changeLanguage(language);
}
