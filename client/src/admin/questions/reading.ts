// Sending a file or pasted text to be read, and putting what was found into a draft.
import { useState } from "react";
import type { Preview, TableColumn } from "../../api/questions";
import { Refusal } from "../../app/http";
import { adminApi, withinLimit } from "../api";
import { useWork } from "../forms";
import type { Draft } from "./drafts";
import { asItem, MOST_QUESTIONS } from "./items";

export type Role = NonNullable<TableColumn["role"]>;

export const TITLE_LENGTH = 100;
export const EMPTY_DRAFT: Draft = { title: "", subject: "", language: "en", items: [] };

/** Pasted text has no name. */
export const pasted = (text: string) => new File([text], "");

export interface Reading {
  file: File;
  preview: Preview;
  /** It takes the place of what this file gave before. */
  again: boolean;
}

/** The file that each draft read last, for as long as this page lasts. */
export const lastFiles = new Map<string, File>();

/** `onRead` is called once every column has a role. Until then, `asking` has the columns. */
export function useReading(onRead: (reading: Reading) => void) {
  const { busy, fault, run } = useWork();
  const [asking, ask] = useState<{ file: File; columns: TableColumn[]; again: boolean }>();
  const read = (file: File, roles: Role[] = [], again = false) =>
    run(async () => {
      if (!roles.length) ask(undefined);
      const query = new URLSearchParams([["name", file.name], ...roles.map((role) => ["roles", role])]);
      const preview = await adminApi<Preview>(`question-sets/preview?${query}`, {
        body: withinLimit(file, 10, "a question set"),
      });
      if (preview.columns.some(({ role }) => !role)) return ask({ file, columns: preview.columns, again });
      if (!preview.questions.length && !preview.skippedCount) {
        throw new Refusal("no_questions", `There are no questions in ${file.name || "that text"}.`);
      }
      onRead({ file, preview, again });
      ask(undefined);
    });
  return { busy, fault, asking, ask, read };
}

export const nextKey = ({ items }: Draft) => items.reduce((most, { key }) => Math.max(most, key + 1), 0);

export function withReading(draft: Draft, { file, preview, again }: Reading): Draft {
  const before = draft.items.filter(({ line }) => !again || line === undefined);
  const first = nextKey(draft);
  const found = preview.questions.map(({ question, line, doubt }, at) => ({
    ...asItem(question, first + at),
    line,
    doubt,
  }));
  if (before.filter(({ deleted }) => !deleted).length + found.length > MOST_QUESTIONS) {
    throw new Refusal("too_large", "With those, the set would pass the limit of 2,000 questions.");
  }
  const { skipped, skippedCount, columns } = preview;
  const title = preview.title || file.name.replace(/\.\w+$/, "").replaceAll("_", " ") || "Pasted questions";
  return {
    ...draft,
    title: draft.title || [...title].slice(0, TITLE_LENGTH).join(""),
    items: [...before.map((item) => ({ ...item, line: undefined })), ...found],
    read: { name: file.name, skipped, skippedCount, columns },
  };
}
