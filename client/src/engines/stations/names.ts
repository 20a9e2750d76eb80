import type { TFunction } from "i18next";

/** What to call an object of the room model: `pc_07` is "PC 7", and `prop_fish_tank` is "Fish tank". */
export function placeName(id: string, t: TFunction): string {
  const pc = id.match(/^pc_0*(\d+)$/)?.[1];
  if (pc) return t("place.pc", { number: pc });
  const words = id.replace(/^prop_/, "").replaceAll("_", " ");
  return t(`place.${id}`, { defaultValue: words.charAt(0).toUpperCase() + words.slice(1) });
}
