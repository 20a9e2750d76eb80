import { Heart, type LucideIcon, Sparkle } from "lucide-react";
import { useState } from "react";
import { Button, Panel, SEAT_TEXT } from "../../ui";
import type { RevealView } from "./api";
import { PAIR, type SyncProps, useSync } from "./parts";
import { useCaption } from "./Reveal";

const SHOWN_AT_FIRST = 4;

/** Where the pair agreed, and what surprised them. */
export function Summary({ play: { reveals } }: Pick<SyncProps, "play">) {
  const { t } = useSync();
  const agreed = reveals.filter((each) => each.point);
  const surprises = reveals.filter((each) => !each.point);
  return (
    <>
      <Answers title={t("summary.surprises")} icon={Sparkle} reveals={surprises} />
      <Answers title={t("summary.agreed")} icon={Heart} reveals={agreed} />
    </>
  );
}

function Answers({ title, icon: Icon, reveals }: { title: string; icon: LucideIcon; reveals: RevealView[] }) {
  const { t } = useSync();
  const [all, setAll] = useState(false);
  if (reveals.length === 0) return null;
  return (
    <Panel as="section" aria-label={title}>
      <h2 className="eyebrow flex items-center gap-2 text-primary-ink">
        <Icon aria-hidden className="size-4" />
        {title}
      </h2>
      <ul>
        {reveals.slice(0, all ? undefined : SHOWN_AT_FIRST).map((reveal) => (
          <Entry key={`${reveal.id} ${reveal.subject}`} reveal={reveal} />
        ))}
      </ul>
      {reveals.length > SHOWN_AT_FIRST && (
        <Button
          variant="secondary"
          size="sm"
          className="mt-1 w-full"
          aria-expanded={all}
          onClick={() => setAll(!all)}
        >
          {all ? t("summary.fewer") : t("summary.all", { total: reveals.length })}
        </Button>
      )}
    </Panel>
  );
}

function Entry({ reveal }: { reveal: RevealView }) {
  const { t, roleName } = useSync();
  const caption = useCaption();
  const { subject, answers } = reveal;
  const words = (seat: "A" | "B") => {
    const [top, ...rest] = answers[seat] ?? [];
    return rest.length ? t("summary.ends", { top, bottom: rest.at(-1) }) : top;
  };
  const both = subject ? t("summary.knew", { role: roleName(subject) }) : t("summary.both");
  const columns =
    reveal.point && reveal.countedBy.length === 0
      ? [{ label: both, tone: SEAT_TEXT[subject ?? "team"], answer: words(subject ?? "A") }]
      : PAIR.map((seat) => ({ label: caption(reveal, seat), tone: SEAT_TEXT[seat], answer: words(seat) }));
  return (
    <li className="border-line not-last:border-b py-3">
      <p className="font-heading text-lg leading-snug">{reveal.prompt}</p>
      <dl className="mt-1.5 grid auto-cols-fr grid-flow-col gap-3">
        {columns.map(({ label, tone, answer }) => (
          <div key={tone} className="min-w-0">
            <dt className={`font-semibold text-xs ${tone}`}>{label}</dt>
            <dd className="whitespace-pre-line font-hand text-[1.4rem] leading-[1.1]">{answer}</dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
