import { Check, Heart, Sparkle, X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { announce, Button, cx } from "../../ui";
import type { RevealView } from "./api";
import { Card } from "./Card";
import { Dock, PAIR, Prompt, useSync } from "./parts";

/** How many ways there are of saying each verdict. */
const PHRASINGS = 4;

/** Whose answer it is, and whether it was the truth or a guess. */
export function useCaption() {
  const { t, roleName } = useSync();
  return ({ subject }: RevealView, seat: "A" | "B") =>
    t(subject && subject !== seat ? "guessed" : "said", { role: roleName(seat) });
}

interface RevealProps {
  reveal: RevealView;
  onContinue: () => void;
  /** The way to count a surprise. */
  children: ReactNode;
}

export function Reveal({ reveal, onContinue, children }: RevealProps) {
  const { t } = useSync();
  const caption = useCaption();
  const { answers, point } = reveal;
  const kind = point ? "point" : "surprise";
  const remark =
    point && reveal.countedBy.length > 0
      ? t("count.counted")
      : t(`reveal.${kind}.${((reveal.round + reveal.number) % PHRASINGS) + 1}`);
  const spoken = [
    ...PAIR.map((seat) => `${caption(reveal, seat)}: ${answers[seat]?.join(", ")}`),
    remark,
  ].join(". ");
  useEffect(() => announce(spoken), [spoken]);
  const Mark = point ? Heart : Sparkle;
  return (
    <>
      <Prompt {...reveal} />
      <div className="sync-table" data-point={point}>
        {PAIR.map((seat) => (
          <Card key={seat} seat={seat} caption={caption(reveal, seat)}>
            {reveal.type === "rank" ? (
              <Ranking reveal={reveal} seat={seat} />
            ) : (
              <p className="m-auto max-w-full font-hand font-semibold text-[1.7rem] leading-[1.05]">
                {answers[seat]}
              </p>
            )}
          </Card>
        ))}
      </div>
      <div className="sync-late text-center" data-testid="verdict">
        <p
          className={cx(
            "flex items-center justify-center gap-2 font-heading font-semibold text-3xl",
            point && "text-primary-ink",
          )}
        >
          <Mark aria-hidden className={cx("size-6", point && "fill-current")} />
          {t(`reveal.${kind}.title`)}
        </p>
        <p className="mt-1 text-muted">{remark}</p>
      </div>
      <Dock>
        {children && <div className="sync-late">{children}</div>}
        <Button size="lg" className="sync-late" onClick={onContinue}>
          {t("continue")}
        </Button>
      </Dock>
    </>
  );
}

function Ranking({ reveal: { answers }, seat }: { reveal: RevealView; seat: "A" | "B" }) {
  const { t } = useSync();
  const items = answers[seat] ?? [];
  return (
    <ol className="sync-ranking">
      {items.map((item, index) => {
        const scores = index === 0 || index === items.length - 1;
        const same = answers.A?.[index] === answers.B?.[index];
        const Mark = same ? Check : X;
        return (
          <li key={item} data-same={scores ? same : undefined}>
            {scores && <Mark role="img" aria-label={t(same ? "same" : "different")} strokeWidth={3} />}
            <span className="min-w-0">{item}</span>
          </li>
        );
      })}
    </ol>
  );
}
