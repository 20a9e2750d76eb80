import { Code } from "lucide-react";
import { Matching } from "../../editor/fields/answers";
import { Group, More, Rows } from "../../editor/fields/frames";
import { Amount, Text } from "../../editor/fields/inputs";
import type { FormProps, StationType } from "../../editor/form";
import { clearingOutput, mustEndWell, Solution, solutionProblems } from "../code/SolutionForm";

function Form({ station }: FormProps) {
  const config = station.at("config");
  const [tests, input] = [
    clearingOutput(station, config.at("tests")),
    clearingOutput(station, config.at("input")),
  ];
  const run = async (code: string) => {
    const { runPython } = await import("./run");
    const outputs = [];
    for (const each of tests.items.length ? tests.items : [input]) {
      const result = await runPython(
        { code, input: each.text },
        { seconds: config.at("timeLimitSeconds").number },
      );
      mustEndWell(result);
      outputs.push(result.output);
    }
    if (!outputs.join("").trim()) throw new Error("It prints nothing, so there is nothing to check.");
    return outputs;
  };
  return (
    <>
      <Text at={config.at("starter")} label="Code that pupils start with" lines={4} code />
      <Group
        at={tests}
        label="Tests"
        hint="Each is what input() reads in one run, a line for each call. With several, pupils cannot just print the answer."
      >
        <Rows at={tests} noun="test" most={20}>
          {(item, label) => <Text at={item} label={label} lines={1} bare code required className="flex-1" />}
        </Rows>
      </Group>
      <Solution station={station} label="A program that works" run={run}>
        {(output) =>
          output
            .texts()
            .map((text) => text.trimEnd())
            .join("\n---\n")
        }
      </Solution>
      <More title="Input, time limit and matching">
        <Text
          at={input}
          label="Input for a pupil’s own runs"
          hint="The first test, if left empty. With no tests, it is also what is checked."
          lines={1}
          code
        />
        <Amount
          at={config.at("timeLimitSeconds")}
          label="Seconds before a run is stopped"
          placeholder="5"
          max={60}
        />
        <Matching station={station} />
      </More>
    </>
  );
}

export default {
  name: "Python",
  about: "Write or mend a program",
  rank: 12,
  icon: Code,
  needsQuestion: true,
  fresh: {},
  Form,
  problems: solutionProblems,
} satisfies StationType;
