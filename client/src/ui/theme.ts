import { type CSSProperties, useLayoutEffect } from "react";
import type { Theme } from "../api/room";
import { HOUSE_THEME, palette } from "./palette";

const BUNDLED_FONTS: Record<string, string> = {
  "Playfair Display": "var(--font-serif)",
  Inter: "var(--font-sans)",
  Caveat: "var(--font-hand)",
  "JetBrains Mono": "var(--font-mono)",
};

function variables(theme: Theme): Record<string, string> {
  const colours = Object.entries(palette(theme).colours).map(([name, value]) => [`--color-${name}`, value]);
  const font = BUNDLED_FONTS[theme.headingFont] ?? `${JSON.stringify(theme.headingFont)}, var(--font-serif)`;
  return { ...Object.fromEntries(colours), "--font-heading": font };
}

/** Dresses one element, and all inside it, in a game's theme. */
export function themeStyle(theme: Theme): CSSProperties {
  return variables(theme);
}

function dress(theme: Theme): void {
  const { style } = document.documentElement;
  const { dark, colours } = palette(theme);
  for (const [name, value] of Object.entries(variables(theme))) style.setProperty(name, value);
  style.colorScheme = dark ? "dark" : "light";
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colours.background);
}

/** Dresses the whole page, dialogs included, for as long as the component is shown. */
export function useTheme({ primary, accent, background, headingFont }: Theme = HOUSE_THEME): void {
  useLayoutEffect(() => {
    dress({ primary, accent, background, headingFont });
    return () => dress(HOUSE_THEME);
  }, [primary, accent, background, headingFont]);
}
