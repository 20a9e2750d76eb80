import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { cx, toggled } from "../../../../ui";
import { CheckButton } from "../CheckButton";
import type { ChallengeModule, ChallengeOf, PanelProps } from "../challenge";
import { useAnswer, useDraft } from "../draft";
import { layOut, liveIn } from "./circuit";
import { Diagram } from "./Diagram";

function Panel(props: PanelProps<ChallengeOf<"logic">>) {
  const { challenge: circuit, station } = props;
  const { t } = useTranslation("logic");
  const [on, setOn] = useAnswer<string[]>(props, "on", [], ([bits = ""]) =>
    circuit.inputs.filter((_, place) => bits[place] === "1"),
  );
  const [checked, setChecked] = useDraft(props.draft, "checked", "");
  const parts = useMemo(() => layOut(circuit), [circuit]);
  const pattern = circuit.inputs.map((name) => Number(on.includes(name))).join("");
  const shown = circuit.showLevels || checked === pattern || station.status === "solved";
  const live = shown ? liveIn(circuit, pattern) : null;
  const check = async () => {
    if ((await props.submit(pattern)).ok) setChecked(pattern);
  };

  return (
    <div className="grid grid-cols-1 gap-3">
      <p className="text-muted text-sm">
        {t(circuit.targetOutput ? "goalOn" : "goalOff")} {!circuit.showLevels && t("dark")}
      </p>
      <p className="sr-only">
        {circuit.gates
          .map(({ id, type, inputs }) => t("gate", { name: id, type, inputs: inputs.join(", ") }))
          .join(" ")}{" "}
        {t("wired", { name: circuit.output })}
      </p>
      <fieldset
        disabled={station.status === "solved"}
        data-repeats
        className="min-w-0 rounded-2xl bg-sunken py-2"
      >
        <Diagram parts={parts} live={live}>
          {(name) => (
            <Lever
              name={name}
              on={on.includes(name)}
              many={circuit.inputs.length > 5}
              flip={() => setOn(toggled(on, name))}
            />
          )}
        </Diagram>
        <output className="block text-center font-medium text-sm">
          {t(`bulb.${live ? (live.has(circuit.output) ? "on" : "off") : "unknown"}`)}
        </output>
      </fieldset>
      <CheckButton panel={props} onClick={check} />
    </div>
  );
}

/** With `many`, it is slim enough for eight to stand side by side on a phone. */
function Lever({ name, on, many, flip }: { name: string; on: boolean; many: boolean; flip: () => void }) {
  const { t } = useTranslation("logic");
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      aria-label={t("switch", { name })}
      onClick={flip}
      className={cx(
        "flex items-center justify-between gap-1 rounded-xl border-2 bg-raised p-1 font-bold font-mono transition hover:border-primary-ink max-sm:flex-col sm:min-w-18",
        many ? "max-sm:w-9 max-sm:p-0" : "max-sm:w-13",
        on ? "border-primary" : "border-edge",
      )}
    >
      <span className={cx("max-w-full flex-1 truncate sm:px-1", name.length > 2 && "text-[0.6875rem]")}>
        {name}
      </span>
      <span
        className={cx(
          "grid size-8 shrink-0 place-items-center rounded-lg text-lg transition",
          on ? "bg-primary text-on-primary" : "bg-sunken text-muted",
        )}
      >
        {Number(on)}
      </span>
    </button>
  );
}

export default { Panel } satisfies ChallengeModule<ChallengeOf<"logic">>;
