// The parts of an answer that several types share.
import type { ReactNode } from "react";
import type { Problem } from "../context";
import type { DraftField } from "../draftField";
import { hasOnlyHash } from "../level";
import { Columns, Group, More, Rows } from "./frames";
import { Amount, Text, Tick } from "./inputs";

const DEFAULT_LENGTH = 200;

/** Where a problem with the station's answer leads. */
export function Answer({ station, children }: { station: DraftField; children: ReactNode }) {
  return (
    <Group at={station.at("solution")} label="The solution" bare>
      {children}
    </Group>
  );
}

export function OtherAnswers({ station }: { station: DraftField }) {
  return (
    <Rows at={station.at("solution", "also")} noun="other answer" addLabel="Accept another answer">
      {(item, label) => <Text at={item} label={label} bare required className="flex-1" />}
    </Rows>
  );
}

export function TypedAnswer({ station, hint }: { station: DraftField; hint?: string }) {
  return (
    <Answer station={station}>
      <Text at={station.at("solution", "answer")} label="Right answer" hint={hint} />
      <OtherAnswers station={station} />
    </Answer>
  );
}

/** A hash was made with these steps, so they are fixed until there is a plain answer to hash again. */
export function Matching({ station, onChange }: { station: DraftField; onChange?: () => void }) {
  const at = station.at("normalise").followedBy(() => onChange?.());
  const steps = at.texts().length ? at.texts() : ["trim"];
  const tick = (label: string, step: string, alike = [step]) => (
    <Tick
      checked={steps.some((each) => alike.includes(each))}
      disabled={hasOnlyHash(station)}
      onChange={(on) => at.set(on ? [...steps, step] : steps.filter((each) => !alike.includes(each)))}
    >
      {label}
    </Tick>
  );
  return (
    <div data-field={at.field} className="flex flex-wrap gap-x-5">
      {tick("Ignore capitals", "lower", ["lower", "upper"])}
      {tick("Ignore spaces", "nospace")}
    </div>
  );
}

/** Steps that leave capitals alone ask for an exact match, as `exact` does. */
function TypedMatching({ station }: { station: DraftField }) {
  const [flag, steps] = [station.at("exact"), station.at("normalise")];
  const ignoresCase = steps.texts().some((step) => step === "lower" || step === "upper");
  const exact = flag.flag() || (!ignoresCase && (steps.given || hasOnlyHash(station)));
  const choose = (on: boolean) => {
    const others = station.members.filter(({ name }) => name !== "exact");
    const matching = on ? { exact: true, normalise: ["trim"] } : { normalise: ["trim", "lower"] };
    station.set({ ...Object.fromEntries(others.map(({ name, value }) => [name, value])), ...matching });
  };
  return (
    <div data-field={flag.field}>
      <Tick checked={exact} disabled={hasOnlyHash(station)} onChange={choose}>
        Exact match, for a password or a line of code
      </Tick>
      {exact ? (
        <div className="pl-6.5">
          <Matching station={station} onChange={() => flag.set(true)} />
        </div>
      ) : (
        <p className="text-muted text-sm">
          Capitals, accents, spaces, punctuation and “the” do not matter. Signs do: C# is not C++.
        </p>
      )}
    </div>
  );
}

export function AnswerBoxOptions({ station }: { station: DraftField }) {
  const config = station.at("config");
  return (
    <>
      <TypedMatching station={station} />
      <More title="The answer box">
        <Columns>
          <Text at={config.at("placeholder")} label="Words shown while it is empty" />
          <Amount at={config.at("maxLength")} label="Most characters" placeholder={`${DEFAULT_LENGTH}`} />
        </Columns>
      </More>
    </>
  );
}

export function answerFault(station: DraftField, text: string, warning = false): Problem[] {
  return [{ path: station.at("solution").path, text, warning }];
}

/** For an answer that is picked, and not typed. */
export function missingAnswer(station: DraftField, text: string): Problem[] {
  return station.at("solution", "answer").given || hasOnlyHash(station) ? [] : answerFault(station, text);
}

export function typedProblems(station: DraftField): Problem[] {
  const answer = station.at("solution", "answer").text || station.at("solution", "message").text;
  const most = station.at("config", "maxLength").number ?? DEFAULT_LENGTH;
  if (answer.trim().length <= most) return [];
  return answerFault(station, `The answer is longer than the ${most} characters that the answer box takes.`);
}
