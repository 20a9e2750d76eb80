// A question while it is being edited, when it may be unfinished.
import type { QuestionSet } from "../../api/questions";

export type Question = QuestionSet["questions"][number];
export type Kind = Question["kind"];

export const MOST_QUESTIONS = 2000;
export const MOST_PARTS = 20;
export const PROMPT_LENGTH = 4000;
export const PART_LENGTH = 1000;

export const KINDS: Record<Kind, string> = {
  choice: "Choice",
  multi: "Several right",
  truefalse: "True or false",
  text: "Short text",
  number: "Number",
  match: "Matching",
  order: "Ordering",
};

export interface Option {
  text: string;
  right: boolean;
}

/** Each kind has its own fields, so a change of kind and back loses nothing. */
export interface Item {
  key: number;
  kind: Kind;
  prompt: string;
  explanation: string;
  options: Option[];
  truth: "true" | "false" | null;
  spellings: string[];
  value: string;
  tolerance: string;
  pairs: [string, string][];
  spares: string[];
  steps: string[];
  /** In the file that was read last. */
  line?: number;
  doubt?: string | null;
  /** It holds its place, for Undo, until the set is saved. */
  deleted?: boolean;
}

const filled = (text: string) => text.trim() !== "";
const atLeast = <T>(count: number, list: T[], blank: T) => [
  ...list,
  ...Array<T>(Math.max(0, count - list.length)).fill(blank),
];
const marked = (texts: string[], right: boolean) => texts.map((text) => ({ text, right }));
const optionTexts = ({ options }: Item, right: boolean) =>
  options.filter((option) => option.right === right && filled(option.text)).map(({ text }) => text);
const startedPairs = ({ pairs }: Item) => pairs.filter((pair) => pair.some(filled));

const EMPTY = {
  options: [],
  truth: null,
  spellings: [],
  value: "",
  tolerance: "",
  pairs: [],
  spares: [],
  steps: [],
};

export function blankItem(key: number): Item {
  return {
    ...EMPTY,
    key,
    kind: "choice",
    prompt: "",
    explanation: "",
    options: marked(["", "", "", ""], false),
  };
}

export function asItem(question: Question, key: number): Item {
  const { kind, prompt, explanation } = question;
  const item: Item = { ...EMPTY, key, kind, prompt, explanation };
  switch (question.kind) {
    case "choice":
    case "multi":
      return { ...item, options: [...marked(question.right, true), ...marked(question.wrong, false)] };
    case "truefalse":
      return { ...item, truth: question.right[0] };
    case "text":
      return { ...item, spellings: question.right };
    case "number":
      return { ...item, value: question.right[0], tolerance: String(question.tolerance || "") };
    case "match":
      return { ...item, pairs: question.right, spares: question.wrong };
    case "order":
      return { ...item, steps: question.right };
  }
}

/** A comma is a decimal point, except where it could mark thousands. */
function withPoint(typed: string): string {
  const text = typed.trim().replace("−", "-");
  return /^-?[1-9]\d{0,2},\d{3}$/.test(text) ? text : text.replace(",", ".").replace(/^(-?)\./, "$10.");
}

/** The server takes it only if `faultOf` finds nothing. */
export function asQuestion(item: Item): Question {
  const { kind, prompt, explanation } = item;
  const shared = { prompt, explanation };
  switch (kind) {
    case "choice":
    case "multi":
      return { ...shared, kind, right: optionTexts(item, true), wrong: optionTexts(item, false) };
    case "truefalse":
      if (!item.truth) throw new Error("A true or false question has no answer.");
      return { ...shared, kind, right: [item.truth] };
    case "text":
      return { ...shared, kind, right: item.spellings.filter(filled) };
    case "number":
      return {
        ...shared,
        kind,
        right: [withPoint(item.value)],
        tolerance: Number(withPoint(item.tolerance)),
      };
    case "match":
      return { ...shared, kind, right: startedPairs(item), wrong: item.spares.filter(filled) };
    case "order":
      return { ...shared, kind, right: item.steps.filter(filled) };
  }
}

/** What it still needs, before it can be kept. */
export function faultOf(item: Item): string | undefined {
  return (filled(item.prompt) ? answerFault(item) : "Write the question.") || undefined;
}

function answerFault(item: Item): string | false {
  switch (item.kind) {
    case "choice":
    case "multi": {
      const [right, wrong] = [optionTexts(item, true), optionTexts(item, false)];
      if (!right.length) return "Tick a right option.";
      if (item.kind === "choice" && !wrong.length) return "Add a wrong option.";
      if (Math.max(right.length, wrong.length) > MOST_PARTS)
        return `The limit is ${MOST_PARTS} right options, and ${MOST_PARTS} wrong ones.`;
      const both = right.find((text) => wrong.some((other) => other.trim() === text.trim()));
      return both !== undefined && `“${both}” is both right and wrong.`;
    }
    case "truefalse":
      return !item.truth && "Choose true or false.";
    case "text":
      return !item.spellings.some(filled) && "Write the answer.";
    case "number": {
      if (!/^-?\d+(\.\d+)?$/.test(withPoint(item.value)))
        return "Write the answer as a plain number, such as 1200 or 3.5.";
      const tolerance = Number(withPoint(item.tolerance));
      return (
        !(Number.isFinite(tolerance) && tolerance >= 0) && "Write the tolerance as a plain number, 0 or more."
      );
    }
    case "match":
      if (startedPairs(item).some((pair) => !pair.every(filled))) return "Give each pair both of its halves.";
      return startedPairs(item).length < 2 && "Write at least two pairs.";
    case "order":
      return item.steps.filter(filled).length < 2 && "Write at least two steps.";
  }
}

/** Its answers as options. Only what answers the question by itself is right. */
function asOptions(item: Item): Option[] {
  switch (item.kind) {
    case "choice":
    case "multi":
      return item.options;
    case "truefalse":
      return ["True", "False"].map((text) => ({ text, right: text.toLowerCase() === item.truth }));
    case "text":
      return marked(item.spellings, true);
    case "number":
      return marked([item.value], true);
    case "match":
      return item.pairs.map(([text]) => ({ text, right: false }));
    case "order":
      return marked(item.steps, false);
  }
}

/** The new kind starts from the old one's answers, unless it has some from before. */
export function withKind(item: Item, kind: Kind): Item {
  const options = asOptions(item).filter(({ text }) => filled(text));
  const texts = options.map(({ text }) => text).slice(0, MOST_PARTS);
  const right = options.filter((option) => option.right).map(({ text }) => text);
  const only = right.length === 1 ? (right[0] ?? "").trim() : "";
  const next = { ...item, kind };
  switch (kind) {
    case "choice":
    case "multi":
      if (item.options.some(({ text }) => filled(text))) return next;
      return { ...next, options: atLeast(2, options, { text: "", right: false }) };
    case "truefalse":
      return {
        ...next,
        truth: item.truth ?? (["true", "false"] as const).find((word) => word === only.toLowerCase()) ?? null,
      };
    case "text":
      return item.spellings.some(filled)
        ? next
        : { ...next, spellings: atLeast(1, right.slice(0, MOST_PARTS), "") };
    case "number":
      return { ...next, value: item.value || (/^[-\d.,]{1,59}$/.test(only) ? only : "") };
    case "match":
      return startedPairs(item).length
        ? next
        : { ...next, pairs: atLeast(2, texts, "").map((text) => [text, ""]) };
    case "order":
      return item.steps.some(filled) ? next : { ...next, steps: atLeast(2, texts, "") };
  }
}

export const needsALook = (item: Item) => !item.deleted && Boolean(item.doubt || faultOf(item));

export function holds(item: Item, words: string): boolean {
  const answers =
    item.kind === "match" ? [...item.pairs.flat(), ...item.spares] : asOptions(item).map(({ text }) => text);
  return [item.prompt, item.explanation, ...answers].some((text) =>
    text.toLowerCase().includes(words.toLowerCase()),
  );
}

export function moved<T>(list: T[], from: number, to: number): T[] {
  const result = [...list];
  result.splice(to, 0, ...result.splice(from, 1));
  return result;
}
