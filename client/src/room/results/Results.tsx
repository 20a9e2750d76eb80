import { ChevronDown, Skull, Star, Trophy } from "lucide-react";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Result, Solution } from "../../api/room";
import { PlayAnother } from "../../app/library/PlayAnother";
import { Page } from "../../app/Page";
import { SolutionsLater } from "../../lesson/LessonSeat";
import { Chip, Cropped, cx, formatTime, Markdown, Panel, wordsFor } from "../../ui";
import { useRoom } from "../context";
import { Dealt } from "../deal/Dealt";
import { Medal } from "./Medal";
import { recordWith } from "./records";

const STARS = [1, 2, 3, 4, 5];

export function Results({ result }: { result: Result }) {
  const { room, engine } = useRoom();
  // An engine may have its own words for a verdict or a figure.
  const { t } = useTranslation(room.game.engine);
  const heading = useRef<HTMLHeadingElement>(null);
  const best = recordWith(room)?.best;
  const { verdict } = result;
  // The ranks are named for couples.
  const rank = room.game.category === "classroom" ? null : result.rank;
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <Page title={room.game.title}>
      <div data-testid="results" className="mx-auto grid max-w-2xl grid-cols-1 gap-5">
        <div className="grid justify-items-center gap-2 text-center">
          <Medal result={result} />
          <p className="eyebrow text-primary-ink">{room.game.title}</p>
          <h1
            ref={heading}
            tabIndex={-1}
            className="font-heading font-semibold text-4xl outline-none sm:text-5xl"
          >
            {rank ? t(`rank.${rank}`, wordsFor(room.seats.length)) : t(`results.verdict.${verdict}`)}
          </h1>
          <p className="text-balance text-muted">
            {rank
              ? t(`rankHelp.${verdict === "lost" ? "lost" : rank}`)
              : room.relaxed && t("results.relaxed")}
          </p>
          <div className="flex flex-wrap justify-center gap-2 empty:hidden">
            {result.nightmare && (
              <Chip tone="bad" icon={Skull}>
                {t("results.nightmare")}
              </Chip>
            )}
            {best && (
              <Chip tone="primary" icon={Trophy}>
                {best.code === room.code
                  ? t("results.newBest")
                  : t("library.best", { time: formatTime(best.timeMs) })}
              </Chip>
            )}
          </div>
        </div>
        <Figures result={result} />
        {room.play && engine.Summary && <engine.Summary play={room.play} room={room} />}
        {result.ending && <Passage title={t("results.ending")} text={result.ending} />}
        {result.reveal && <Passage title={t("results.reveal")} text={result.reveal} />}
        {result.solutions.length > 0 && <Solutions solutions={result.solutions} />}
        <SolutionsLater />
        <Dealt at="next" />
        <Dealt at="share" />
        <Rating />
      </div>
      {room.policy.playersStart ? <PlayAnother after={room.game} /> : <div className="h-10" />}
    </Page>
  );
}

function Figures({ result }: { result: Result }) {
  const { t } = useTranslation(useRoom().room.game.engine);
  const penalty = result.penaltyMs > 0 && t("results.including", { time: formatTime(result.penaltyMs) });
  const own = Object.entries(result.figures);
  const counts = own.length > 0 ? own : Object.entries({ hints: result.hints, wrong: result.wrongGuesses });
  const figures: { name: string; value: string | number; note?: string | false }[] = [
    { name: "time", value: formatTime(result.timeMs), note: penalty },
    { name: "keys", value: `${result.keys}/${result.keysTotal}` },
    ...counts.map(([name, value]) => ({ name, value })),
  ];
  return (
    <dl className="grid grid-cols-2 gap-px overflow-hidden rounded-2xl border border-line bg-line text-center shadow-card sm:grid-cols-4">
      {figures.map(({ name, value, note }) => (
        <div key={name} data-testid={`figure-${name}`} className="bg-surface px-2 py-4">
          <dt className="eyebrow text-muted">{t(`results.${name}`)}</dt>
          <dd className="font-heading font-semibold text-3xl lining-nums">{value}</dd>
          {note && <dd className="text-muted text-xs">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}

function Passage({ title, text }: { title: string; text: string }) {
  return (
    <Panel as="section">
      <h2 className="eyebrow mb-2 text-primary-ink">{title}</h2>
      <Markdown>{text}</Markdown>
    </Panel>
  );
}

function Solutions({ solutions }: { solutions: Solution[] }) {
  const { t } = useTranslation();
  return (
    <Panel as="section" className="pb-1 sm:pb-2">
      <h2 className="eyebrow mb-1 text-primary-ink">{t("results.solutions")}</h2>
      {solutions.map(({ title, prompt, answer, picture, explanation }) => (
        <details key={title + prompt} className="group border-line not-last:border-b">
          <summary className="flex min-h-13 list-none items-center justify-between gap-3 font-heading font-semibold text-lg">
            {title}
            <ChevronDown
              aria-hidden
              className="size-5 shrink-0 text-muted transition group-open:rotate-180"
            />
          </summary>
          <div className="grid grid-cols-1 gap-3 pb-4">
            <Markdown className="text-muted">{prompt}</Markdown>
            {picture && <Cropped crop={picture} />}
            <pre className="wrap-anywhere max-w-full justify-self-start whitespace-pre-wrap rounded-lg bg-sunken px-3 py-1.5 font-mono font-semibold text-primary-ink text-sm sm:text-base">
              {answer}
            </pre>
            {explanation && <Markdown>{explanation}</Markdown>}
          </div>
        </details>
      ))}
    </Panel>
  );
}

function Rating() {
  const { room, send } = useRoom();
  const { t } = useTranslation();
  return (
    <fieldset className="mt-2 text-center">
      <legend className="mx-auto font-heading font-semibold text-xl">{t("results.rate")}</legend>
      {STARS.map((stars) => (
        <button
          key={stars}
          type="button"
          aria-label={t("results.stars", { count: stars })}
          aria-pressed={stars === room.rating}
          onClick={() => send({ type: "room:rate", stars })}
          className="rounded-xl p-2 text-primary-ink transition hover:scale-115"
        >
          <Star
            aria-hidden
            strokeWidth={1.5}
            className={cx("size-8", stars <= (room.rating ?? 0) && "animate-pop fill-current")}
          />
        </button>
      ))}
      <p role="status" className="min-h-5 text-muted text-sm">
        {room.rating && t("results.thanks")}
      </p>
    </fieldset>
  );
}
