import { expect, test } from "vitest";
import { asItem, asQuestion, blankItem, faultOf, KINDS, type Kind, type Question, withKind } from "./items";

const shared = { prompt: "Which?", explanation: "Because." };
const choice: Question = { ...shared, kind: "choice", right: ["12"], wrong: ["7", "9"] };
const QUESTIONS: Question[] = [
  choice,
  { ...shared, kind: "multi", right: ["a", "b"], wrong: [] },
  { ...shared, kind: "truefalse", right: ["false"] },
  { ...shared, kind: "text", right: ["grey", "gray"] },
  { ...shared, kind: "number", right: ["-1.250"], tolerance: 1e-7 },
  {
    ...shared,
    kind: "match",
    right: [
      ["a", "1"],
      ["b", "2"],
    ],
    wrong: ["3"],
  },
  { ...shared, kind: "order", right: ["one", "two"] },
];

test.each(QUESTIONS)("a $kind question is the same after a change to any kind and back", (question) => {
  for (const kind of Object.keys(KINDS) as Kind[]) {
    const item = withKind(withKind(asItem(question, 0), kind), question.kind);
    expect(faultOf(item)).toBeUndefined();
    expect(asQuestion(item)).toEqual(question);
  }
});

test("a change of kind carries the right answer over, and never makes one up", () => {
  const item = asItem(choice, 0);
  expect(asQuestion(withKind(item, "text")).right).toEqual(["12"]);
  expect(asQuestion(withKind(item, "number")).right).toEqual(["12"]);
  expect(faultOf(withKind(item, "truefalse"))).toBe("Choose true or false.");
});

test("no kind can be kept without its answer", () => {
  for (const kind of Object.keys(KINDS) as Kind[]) {
    expect(faultOf(withKind({ ...blankItem(0), prompt: "Which?" }, kind))).toBeTruthy();
  }
});

test("a decimal comma is read, unless it could mark thousands", () => {
  const number = (value: string) => ({ ...withKind(asItem(choice, 0), "number"), value, tolerance: ",5" });
  expect(asQuestion(number("3,14"))).toMatchObject({ right: ["3.14"], tolerance: 0.5 });
  expect(asQuestion(number("-.5")).right).toEqual(["-0.5"]);
  expect(faultOf(number("1,200"))).toMatch("plain number");
});
