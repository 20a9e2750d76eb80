import { Check, X } from "lucide-react";
import { Button, cx, Panel, ScreenHeading } from "../../../ui";
import type { Charge, Reveal } from "../api";
import { CaseContext, useCase, type Viewed } from "../context";
import { Portrait } from "../parts";
import { PARTS, sameCharge } from "../reading";
import { Replay } from "./Replay";

export function CurtainCall({ reveal, onDone }: { reveal: Reveal; onDone: () => void }) {
  const { play, t } = useCase();
  const right = reveal.charge.who === reveal.truth.who;
  const verdict = sameCharge(reveal.charge, reveal.truth) ? "won" : right ? "nearly" : "lost";
  return (
    <div data-testid="reveal" className="mx-auto grid w-full max-w-5xl grid-cols-1 gap-5 pb-8">
      <ScreenHeading
        eyebrow={play.title}
        title={t(`reveal.${verdict}`)}
        className="animate-rise text-center"
      />
      <Verdict reveal={reveal} />
      {/* Tall enough that Play can always bring the plan to the top of a phone. */}
      <div className="max-md:min-h-[calc(100dvh-10rem)]">
        <Replay reveal={reveal} />
      </div>
      <Button variant="secondary" size="lg" className="justify-self-center" onClick={onDone}>
        {t("reveal.results")}
      </Button>
    </div>
  );
}

export function Summary({ play, room }: Viewed) {
  if (!play.reveal) return null;
  return (
    <CaseContext value={{ play, room }}>
      <Panel as="section" className="grid grid-cols-1 gap-5 max-sm:px-3">
        <Verdict reveal={play.reveal} />
        <Replay reveal={play.reveal} />
      </Panel>
    </CaseContext>
  );
}

function Verdict({ reveal: { charge, truth } }: { reveal: Reveal }) {
  const { play, t, suspectOf } = useCase();
  const worded = ({ who, how, why }: Charge) => ({
    who: suspectOf(who).name,
    how: play.methods.find(({ id }) => id === how)?.label,
    why: suspectOf(who).grudges.find(({ id }) => id === why)?.label,
  });
  const [said, was] = [worded(charge), worded(truth)];
  return (
    <div data-testid="verdict" className="mx-auto flex max-w-2xl items-center gap-4">
      <Portrait of={suspectOf(truth.who)} className="w-22 animate-pop sm:w-28" />
      <ul className="grid min-w-0 gap-2">
        {PARTS.map((part, n) => {
          const right = charge[part] === truth[part];
          const Icon = right ? Check : X;
          return (
            <li
              key={part}
              className="animate-rise leading-tight"
              style={{ animationDelay: `${0.3 + n * 0.45}s` }}
            >
              <p className={cx("eyebrow flex items-center gap-1", right ? "text-good" : "text-bad")}>
                <Icon aria-hidden className="size-4" />
                {t(`accuse.${part}`)}: {t(right ? "reveal.right" : "reveal.wrong")}
              </p>
              <p className="font-serif text-[1.0625rem] lining-nums first-letter:uppercase">{was[part]}</p>
              {!right && <p className="text-muted text-xs">{t("reveal.youSaid", { said: said[part] })}</p>}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
