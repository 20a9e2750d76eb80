import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const tint = (colour: string, share: number) =>
  `color-mix(in srgb, var(--color-${colour}) ${share}%, transparent)`;

export const editorLook = [
  EditorView.theme(
    {
      // An iPhone zooms the page to any smaller text that takes the focus.
      "&": { fontSize: "16px", maxHeight: "24rem" },
      "&.cm-focused": { outline: "none" },
      ".cm-scroller": { fontFamily: "var(--font-mono)", fontVariantLigatures: "none", lineHeight: "1.55" },
      ".cm-content, .cm-gutter": { minHeight: "9rem" },
      ".cm-content": { padding: "0.6rem 0", caretColor: "var(--color-primary)" },
      ".cm-gutters": { background: "var(--color-sunken)", color: "var(--color-muted)", border: "0" },
      ".cm-lineNumbers .cm-gutterElement": { padding: "0 0.4rem 0 0.7rem" },
      ".cm-activeLine": { background: "none" },
      "&.cm-focused .cm-activeLine": { background: tint("ink", 5) },
      ".cm-line.cm-faulty": { background: tint("bad", 14), boxShadow: "inset 3px 0 var(--color-bad)" },
      ".cm-specialChar": { color: "var(--color-bad)" },
      ".cm-tooltip": { background: "var(--color-raised)", border: "1px solid var(--color-edge)" },
      ".cm-tooltip-autocomplete ul li[aria-selected]": {
        background: "var(--color-primary)",
        color: "var(--color-on-primary)",
      },
    },
    { dark: true },
  ),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.operatorKeyword], color: "#d9b3ff" },
      { tag: tags.string, color: "#a8e6a1" },
      { tag: [tags.number, tags.bool, tags.null], color: "#ffc37a" },
      {
        tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.typeName],
        color: "#8fd3ff",
      },
      { tag: tags.comment, color: "var(--color-muted)", fontStyle: "italic" },
    ]),
  ),
];
