import { ListChecks } from "lucide-react";
import { useState } from "react";
import { Answer, missingAnswer } from "../../editor/fields/answers";
import { Add, Group, Movers, Remove } from "../../editor/fields/frames";
import { Text, Tick } from "../../editor/fields/inputs";
import type { FormProps, StationType } from "../../editor/form";

interface Row {
  text: string;
  right: boolean;
}

const rightOnes = (rows: Row[]) => rows.filter((row) => row.right).map((row) => row.text);

function Form({ station }: FormProps) {
  const [options, answer] = [station.at("config", "options"), station.at("solution", "answer")];
  const multi = station.at("config", "multi");
  // The answer names options by their text, which two may share for a moment while one is typed.
  const [ticks, setTicks] = useState<boolean[]>([]);
  const given =
    answer.value === "" ? [""] : answer.texts(options.texts().includes(answer.text) ? undefined : "|");
  const remembered = options.texts().map((text, index) => ({ text, right: !!ticks[index] }));
  const rows =
    JSON.stringify(rightOnes(remembered)) === JSON.stringify(given)
      ? remembered
      : remembered.map(({ text }) => ({ text, right: given.includes(text) }));

  const mark = (next: Row[], several = multi.flag()) => {
    const right = rightOnes(next);
    setTicks(next.map((row) => row.right));
    answer.set(several && right.length ? right : right[0]);
  };
  const change = (next: Row[]) => {
    options.set(next.map((row) => row.text));
    mark(next);
  };
  return (
    <>
      <Answer station={station}>
        <Group
          at={options}
          label="Options"
          hint={multi.flag() ? "Tick all the right ones." : "Mark the right one."}
        >
          {[...rows.entries()].map(([index, row]) => (
            <div key={index} className="flex items-start">
              <Tick
                radio={!multi.flag()}
                label={`Option ${index + 1} is right`}
                checked={row.right}
                className="h-10 pr-3 pl-1"
                onChange={(right) =>
                  mark(
                    rows.map((other) => ({
                      ...other,
                      right: other === row ? right : other.right && multi.flag(),
                    })),
                  )
                }
              />
              <Text
                at={options
                  .at(index)
                  .followedBy((text) => mark(rows.with(index, { ...row, text: String(text) })))}
                label={`Option ${index + 1}`}
                bare
                required
                className="mr-1 flex-1"
              />
              <Movers list={rows} index={index} what={`option ${index + 1}`} onChange={change} />
              <Remove what={`option ${index + 1}`} onClick={() => change(rows.toSpliced(index, 1))} />
            </div>
          ))}
          <Add onClick={() => change([...rows, { text: "", right: false }])}>Add an option</Add>
        </Group>
      </Answer>
      <Tick
        checked={multi.flag()}
        onChange={(several) => {
          multi.set(several);
          mark(rows, several);
        }}
      >
        Several can be right
      </Tick>
    </>
  );
}

export default {
  name: "Multiple choice",
  about: "Pick one option, or several",
  rank: 2,
  icon: ListChecks,
  needsQuestion: true,
  fresh: { config: { options: ["", ""] } },
  Form,
  problems: (station) => missingAnswer(station, "Mark the right option."),
  reworded: { unwinnable: () => "The right answer is not a possible choice of these options." },
} satisfies StationType;
