import { ArrowDown, Gavel } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { announce, Chip, catchFocus, Markdown, useOnChange, useSavedState } from "../../../ui";
import type { AccusationView } from "../api";
import { useStory } from "../context";
import { Fold } from "../Fold";
import { Hints } from "../lock/Hints";
import { type Answers, inWords } from "./answers";
import { ProposalCard } from "./ProposalCard";
import { ProposalForm } from "./ProposalForm";
import "./accusation.css";

interface AccusationProps {
  accusation: AccusationView;
  lockerButton: ReactNode;
}

/** One proposes, the other agrees or changes it, and either accuses. On a phone only its heading is docked. */
export function Accusation({ accusation, lockerButton }: AccusationProps) {
  const { play, room, t, partner } = useStory();
  const { questions, proposal, rejected, attemptsLeft } = accusation;
  // Both belong to one proposal, so a newer one is seen before it is changed, and is where a change starts.
  const [picks, setPicks] = useSavedState<Answers>(`accusation ${play.step}`, {});
  const [changing, setChanging] = useSavedState(`changing ${play.step}`, false);
  const panel = useRef<HTMLElement>(null);
  const shown = changing ? null : proposal;
  const stage = !proposal
    ? "open"
    : proposal.agreed
      ? "agreed"
      : proposal.proposer === room.seat
        ? "mine"
        : "theirs";
  const missed = !proposal && rejected.length > 0;
  const status = missed
    ? t("accuse.wrong", { count: attemptsLeft })
    : t(`accuse.status.${stage}`, { partner });

  useOnChange(`${play.step} ${stage}`, () => announce(status));
  useOnChange(`${play.step} ${stage} ${!shown}`, () => {
    catchFocus(panel.current);
    if (document.activeElement === panel.current) panel.current?.scrollIntoView();
  });
  const goToPanel = () => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView();
  };

  return (
    <>
      <div className="story-dock accusation-bar">
        <div className="story-tabs">{lockerButton}</div>
        <h2>
          <button type="button" onClick={goToPanel}>
            <Gavel aria-hidden className="size-7 shrink-0 text-primary-ink" strokeWidth={1.5} />
            <span className="min-w-0 flex-1">
              <span className="block font-heading font-semibold text-lg leading-tight">
                {t("accuse.title")}
              </span>{" "}
              <span
                key={status}
                className={`block animate-fade text-sm ${missed ? "text-bad" : "text-muted"}`}
              >
                {status}
              </span>
            </span>
            <ArrowDown aria-hidden className="size-5 shrink-0 text-muted lg:hidden" />
          </button>
        </h2>
      </div>
      <section ref={panel} tabIndex={-1} aria-label={t("accuse.title")} className="accusation">
        <div className="grid justify-items-start gap-2">
          <Markdown className="font-heading text-primary-ink text-xl leading-snug">
            {play.finalePrompt ?? ""}
          </Markdown>
          <Chip tone={attemptsLeft === 1 ? "bad" : "neutral"}>
            {t("accuse.attempts", { count: attemptsLeft })}
          </Chip>
        </div>
        {shown ? (
          <ProposalCard accusation={accusation} proposal={shown} onChange={() => setChanging(true)} />
        ) : (
          <ProposalForm
            accusation={accusation}
            answers={{ ...(proposal?.answers ?? rejected.at(-1)), ...picks }}
            onPick={(question, option) => setPicks({ ...picks, [question]: option })}
            onDone={() => {
              setPicks({});
              setChanging(false);
            }}
          />
        )}
        {rejected.length > 0 && (
          <Fold summary={t("accuse.earlier")}>
            <ol className="list-decimal space-y-2 pl-5 text-muted text-sm">
              {rejected.map((answers, place) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: attempts are only ever added at the end
                <li key={place}>{questions.map((question) => inWords(question, answers)).join(" · ")}</li>
              ))}
            </ol>
          </Fold>
        )}
        <Hints of={accusation} />
      </section>
    </>
  );
}
