import { Check } from "lucide-react";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import { cx, Form, toggled } from "../../../../ui";
import { CheckButton } from "../CheckButton";
import type { ChallengeModule, ChallengeOf, PanelProps } from "../challenge";
import { useAnswer } from "../draft";

function Panel(props: PanelProps<ChallengeOf<"multichoice">>) {
  const { options, multi } = props.challenge;
  const { t } = useTranslation("multichoice");
  const group = useId();
  const [picked, setPicked] = useAnswer<string[]>(props, "picked", [], (answer) => answer);
  const solved = props.station.status === "solved";
  const chosen = options.filter((option) => picked.includes(option));
  return (
    <Form className="grid grid-cols-1 gap-4" onSubmit={() => props.submit(multi ? chosen : chosen[0])}>
      <fieldset disabled={solved} className="grid min-w-0 grid-cols-1 gap-2">
        <legend className={solved ? "sr-only" : "eyebrow mb-2 text-muted"}>
          {t(multi ? "many" : "one")}
        </legend>
        {options.map((option) => (
          <label
            key={option}
            className="flex min-h-13 items-center gap-3 rounded-xl border border-line bg-raised px-4 py-2 transition has-enabled:cursor-pointer has-checked:border-primary has-checked:bg-primary/10 has-enabled:hover:border-primary-ink"
          >
            <span className="relative flex shrink-0">
              <input
                type={multi ? "checkbox" : "radio"}
                name={group}
                checked={chosen.includes(option)}
                onChange={() => setPicked(multi ? toggled(chosen, option) : [option])}
                className={cx(
                  "peer size-6 cursor-[inherit] appearance-none border-2 border-edge checked:border-primary checked:bg-primary",
                  multi ? "rounded-md" : "rounded-full",
                )}
              />
              <Check
                aria-hidden
                strokeWidth={3.5}
                className="pointer-events-none absolute inset-1 hidden size-4 animate-pop text-on-primary peer-checked:block"
              />
            </span>
            <span className="min-w-0 whitespace-pre-wrap">{option}</span>
          </label>
        ))}
      </fieldset>
      <CheckButton panel={props} type="submit" disabled={!chosen.length} />
    </Form>
  );
}

export default { Panel } satisfies ChallengeModule<ChallengeOf<"multichoice">>;
