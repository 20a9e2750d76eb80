import { ListOrdered } from "lucide-react";
import { Answer } from "../../editor/fields/answers";
import { Group, Note, Rows } from "../../editor/fields/frames";
import { Flag, Text } from "../../editor/fields/inputs";
import type { FormProps, StationType } from "../../editor/form";

function Form({ station }: FormProps) {
  const [config, answer] = [station.at("config"), station.at("solution", "answer")];
  const scrambled = !answer.given && config.at("items").given;
  const items = answer.readAs(scrambled ? config.at("items").texts() : answer.texts("\n"));
  return (
    <>
      {scrambled && (
        <Note>
          These are scrambled, as the file has them. If you change any, put them all in the right order.
        </Note>
      )}
      <Answer station={station}>
        <Group at={items} label="Items, in the right order" hint="They are scrambled for pupils.">
          <Rows at={items} noun="item" addLabel="Add an item" ordered most={30}>
            {(item, label) => (
              <Text
                at={item}
                label={label}
                code={config.at("code").flag()}
                bare
                required
                className="flex-1"
              />
            )}
          </Rows>
        </Group>
      </Answer>
      <div className="flex flex-wrap gap-x-5">
        <Flag at={config.at("shuffle")} label="Each team gets its own shuffle" otherwise />
        <Flag at={config.at("code")} label="Show them as code" />
      </div>
    </>
  );
}

export default {
  name: "Put in order",
  about: "Sort steps or lines of code",
  rank: 5,
  icon: ListOrdered,
  fresh: { config: {}, solution: { answer: ["", "", ""] } },
  Form,
  derived: ["items"],
  reworded: { unwinnable: () => "The right answer is not a possible order of these items." },
} satisfies StationType;
