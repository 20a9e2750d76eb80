import english from "../en.json";

const FILES = import.meta.glob<object>("../../../i18n/*/scene.json", { import: "default", eager: true });

/** The file carries this engine's words in every language that has them. */
export const RESOURCES = Object.fromEntries([
  ["en", { translation: english }],
  ...Object.entries(FILES).map(([path, translation]) => [path.split("/").at(-2), { translation }]),
]);

export const LANGUAGES = Object.keys(RESOURCES);
