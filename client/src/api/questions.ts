// Generated from the server's models by scripts/generate_types.py. Do not edit.

export type Root = SetSummary | SetList | QuestionSet | Preview;

/**
 * The reply to POST, PUT ID and POST ID/copy.
 */
export interface SetSummary {
  id: string;
  title: string;
  subject: string;
  language: string;
  questionCount: number;
  revision: string;
  savedAt: number;
}
/**
 * GET: newest first.
 */
export interface SetList {
  sets: SetSummary[];
}
/**
 * GET ID.
 */
export interface QuestionSet {
  id: string;
  title: string;
  subject: string;
  language: string;
  questionCount: number;
  revision: string;
  savedAt: number;
  questions: (Choice | Multi | TrueFalse | ShortText | Number | Match | Order)[];
}
export interface Choice {
  prompt: string;
  explanation: string;
  kind: "choice";
  /**
   * Any one will do.
   *
   * @minItems 1
   * @maxItems 20
   */
  right: string[];
  /**
   * @minItems 1
   * @maxItems 20
   */
  wrong: string[];
}
export interface Multi {
  prompt: string;
  explanation: string;
  kind: "multi";
  /**
   * Every one must be picked.
   *
   * @minItems 1
   * @maxItems 20
   */
  right: string[];
  /**
   * @maxItems 20
   */
  wrong: string[];
}
export interface TrueFalse {
  prompt: string;
  explanation: string;
  kind: "truefalse";
  /**
   * @minItems 1
   * @maxItems 1
   */
  right: ["true" | "false"];
}
export interface ShortText {
  prompt: string;
  explanation: string;
  kind: "text";
  /**
   * Each accepted spelling.
   *
   * @minItems 1
   * @maxItems 20
   */
  right: string[];
}
export interface Number {
  prompt: string;
  explanation: string;
  kind: "number";
  /**
   * @minItems 1
   * @maxItems 1
   */
  right: [string];
  tolerance: number;
}
export interface Match {
  prompt: string;
  explanation: string;
  kind: "match";
  /**
   * @minItems 2
   * @maxItems 20
   */
  right: [string, string][];
  /**
   * Spare right halves.
   *
   * @maxItems 20
   */
  wrong: string[];
}
export interface Order {
  prompt: string;
  explanation: string;
  kind: "order";
  /**
   * @minItems 2
   * @maxItems 20
   */
  right: string[];
}
/**
 * POST preview?name=FILE&roles=ROLE&roles=…, with a file's bytes. Pasted text has no name.
 */
export interface Preview {
  title: string;
  questions: PreviewedQuestion[];
  /**
   * The first 500.
   */
  skipped: SkippedLine[];
  skippedCount: number;
  columns: TableColumn[];
}
export interface PreviewedQuestion {
  line: number;
  question: Choice | Multi | TrueFalse | ShortText | Number | Match | Order;
  doubt: string | null;
}
export interface SkippedLine {
  line: number;
  reason: string;
  text: string;
}
export interface TableColumn {
  heading: string;
  samples: string[];
  /**
   * None if only the teacher can say. Send the file again, with `roles`.
   */
  role:
    ("prompt" | "right" | "wrong" | "option" | "rightOption" | "kind" | "tolerance" | "explanation" | "ignore") | null;
}
