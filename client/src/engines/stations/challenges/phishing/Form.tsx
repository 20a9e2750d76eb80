import { Flag as FlagIcon, Link, MailWarning } from "lucide-react";
import { useRef } from "react";
import { Button, toast, toggled } from "../../../../ui";
import { pictureUrl, useEditing } from "../../editor/context";
import { type DraftField, freeName } from "../../editor/draftField";
import { Answer, missingAnswer } from "../../editor/fields/answers";
import { Columns, Group } from "../../editor/fields/frames";
import { Amount, Text, Tick } from "../../editor/fields/inputs";
import type { FormProps, StationType } from "../../editor/form";
import { Letter } from "./Letter";

const HEADERS = { from: "The sender", subject: "The subject", url: "The web address" };
const EXAMPLE = [
  '<p data-hotspot="part1">Dear user,</p>',
  '<p data-hotspot="part2">Your account will be closed in one hour.</p>',
  '<p><a data-hotspot="part3" href="http://sch00l.example/login">Keep my account</a></p>',
  '<p data-hotspot="part4">The IT team</p>',
].join("\n");

/** Each part's name, with the words in it. The parser runs and fetches nothing. */
function partsOf(config: DraftField): Map<string, string> {
  const page = new DOMParser().parseFromString(config.at("html").text, "text/html");
  const headers = Object.entries(HEADERS).filter(([name]) => config.at(name).text);
  const marked = [...page.querySelectorAll<HTMLElement>("[data-hotspot]")];
  return new Map([
    ...headers,
    ...marked.map(({ dataset, textContent }): [string, string] => [
      dataset.hotspot ?? "",
      `“${textContent.trim() || dataset.hotspot}”`,
    ]),
  ]);
}

function Form({ station }: FormProps) {
  const { latest, pictures } = useEditing();
  const area = useRef<HTMLTextAreaElement>(null);
  const [answer, labels, required] = [
    station.at("solution", "answer"),
    station.at("config", "hotspots"),
    station.at("config", "required"),
  ];
  const flagged = answer.texts("|");
  const flag = (names: string[]) => {
    answer.set(names.length ? names : undefined);
    if (required.given && names.length) required.set(names.length);
  };
  const config = station.at("config").followedBy(() => {
    const left = partsOf(latest().at(...station.path, "config"));
    for (const label of labels.members) if (!left.has(label.name)) label.remove();
    if (flagged.some((name) => !left.has(name))) flag(flagged.filter((name) => left.has(name)));
  });
  const [parts, html] = [partsOf(config), config.at("html")];
  const wrap = (tag: string, more = "") => {
    const { selectionStart: start = 0, selectionEnd: end = 0 } = area.current ?? {};
    if (start === end) return toast("Select some words in the message first.");
    const opening = `<${tag} data-hotspot="${freeName("part", [...parts.keys()])}"${more}>`;
    html.set(
      `${html.text.slice(0, start)}${opening}${html.text.slice(start, end)}</${tag}>${html.text.slice(end)}`,
    );
  };
  const shown = html.text.replace(
    /\bsrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/gi,
    (whole, double, single, bare) => {
      const path: string = double ?? single ?? bare;
      return path.startsWith("data:") ? whole : `src="${pictureUrl(pictures, path) ?? ""}"`;
    },
  );
  return (
    <>
      <Columns>
        <Text at={config.at("from")} label="From" />
        <Text at={config.at("subject")} label="Subject" />
      </Columns>
      <Text
        at={config.at("url")}
        label="Web address"
        hint="With one, it is shown as a web page and not an email."
        code
      />
      <div className="grid grid-cols-1 gap-2">
        <Text
          at={html}
          areaRef={area}
          label="The message, in HTML"
          hint="Select words to make them a part that pupils can flag. Mark safe parts too."
          lines={5}
          code
          required
        />
        <div className="flex gap-2 *:min-h-9!">
          <Button size="sm" variant="secondary" icon={FlagIcon} onClick={() => wrap("span")}>
            Make a part
          </Button>
          <Button
            size="sm"
            variant="secondary"
            icon={Link}
            onClick={() => wrap("a", ' href="http://login.example"')}
          >
            Make a link
          </Button>
        </div>
        <div className="overflow-hidden rounded-xl">
          <Letter
            html={shown}
            title="Preview of the message"
            flagged={flagged}
            labelOf={() => "Flag"}
            onFlag={(name) => flag(toggled(flagged, name))}
            onPoint={() => {}}
          />
        </div>
      </div>
      <Answer station={station}>
        <Group
          at={labels}
          label="Which parts are suspicious?"
          hint="A label is optional. Pupils see it, so keep it neutral."
        >
          {[...parts].map(([name, words]) => (
            <div key={name} className="flex items-center gap-3">
              <Tick
                checked={flagged.includes(name)}
                onChange={() => flag(toggled(flagged, name))}
                className="min-w-0 flex-1"
              >
                <span className="truncate">{words}</span>
              </Tick>
              <Text
                at={labels.at(name)}
                label={`Label of ${name}`}
                placeholder="Label"
                bare
                className="w-44"
              />
            </div>
          ))}
        </Group>
      </Answer>
      <Amount at={required} label="How many to flag" placeholder="Do not tell pupils" />
    </>
  );
}

export default {
  name: "Phishing",
  about: "Flag what is wrong in an email",
  rank: 10,
  icon: MailWarning,
  fresh: {
    config: { from: "IT Support <help@sch00l.example>", subject: "Your account", html: EXAMPLE, required: 1 },
  },
  Form,
  problems: (station) => missingAnswer(station, "Tick the suspicious parts."),
  reworded: {
    unwinnable: ({ values }) =>
      `The right answer is not a possible choice of ${values.required || "any"} of these parts.`,
    too_few_parts: ({ message }) => `${message} Mark more parts.`,
  },
} satisfies StationType;
