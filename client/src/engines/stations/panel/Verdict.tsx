import { Check, Hourglass, Info, X } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { explain } from "../../../app/http";
import { announce, cx, useBroughtIntoView } from "../../../ui";
import type { Sent } from "../../engine";
import type { StationView } from "../api";
import { traitsOf } from "../challenges/registry";
import { AnswerHeading } from "./AnswerHeading";

interface VerdictProps {
  reply?: Sent;
  /** The team's latest guess here had been tried before. */
  repeated: boolean;
  waitSeconds: number;
}

/** The reply to the last answer, unless it was right. Give it a new `key` for each reply. */
export function Verdict({ reply, waitSeconds, ...props }: VerdictProps) {
  const { t } = useTranslation("stations");
  const line = useBroughtIntoView<HTMLParagraphElement>();
  // A team-mate's later guess changes the view, and not what was said of this one.
  const [repeated] = useState(props.repeated);
  const missed = reply?.ok && !reply.correct;
  const wrong = missed && !repeated;
  const refused = reply && !reply.ok && reply.code !== "too_fast" && explain(reply, "stations");
  const said = missed ? t(repeated ? "panel.repeated" : "panel.wrong") : refused;
  useEffect(() => {
    if (said) announce(said, { urgent: true });
  }, [said]);
  if (!said && !waitSeconds) return null;
  const Icon = waitSeconds ? Hourglass : wrong ? X : Info;
  return (
    <p
      ref={line}
      data-testid="verdict"
      className={cx(
        "flex animate-shake items-center gap-2.5 rounded-xl px-4 py-3 font-medium",
        wrong ? "bg-bad/10 text-bad" : "bg-raised",
      )}
    >
      <Icon aria-hidden className="size-5 shrink-0" />
      {waitSeconds ? t("panel.wait", { seconds: waitSeconds }) : said}
    </p>
  );
}

/** Says what a solved station's panel is showing, or why it shows no answer. */
export function Outcome({ station, unanswered }: { station: StationView; unanswered: boolean }) {
  const { t } = useTranslation("stations");
  const { challenge, waived } = station;
  const { answerless, endsInAnswerBox } = traitsOf(challenge?.type);
  if (answerless) return null;
  if (unanswered) return <p className="text-muted">{t(waived ? "panel.waived" : "panel.notKept")}</p>;
  return challenge && endsInAnswerBox?.(challenge) ? null : <AnswerHeading station={station} />;
}

export function Solved({ reward }: { reward: string | null }) {
  const { t } = useTranslation("stations");
  const banner = useBroughtIntoView<HTMLDivElement>();
  return (
    <div
      ref={banner}
      className="flex scroll-m-4 flex-wrap items-center gap-x-4 gap-y-2 rounded-2xl border border-good/40 bg-good/10 p-4"
    >
      <span className="grid size-11 animate-pop place-items-center rounded-full bg-good text-background">
        <Check aria-hidden className="size-7" strokeWidth={3} />
      </span>
      <p className="flex-1 font-semibold text-good text-xl">{t("status.solved")}</p>
      {reward && (
        <p className="flex min-w-0 items-center gap-3">
          <span className="eyebrow shrink-0 text-muted">{t("panel.reward")}</span>
          <span
            data-testid="reward"
            className="min-w-0 animate-pop rounded-xl bg-sunken px-4 py-1.5 font-bold font-mono text-2xl text-primary-ink"
          >
            {reward}
          </span>
        </p>
      )}
    </div>
  );
}
