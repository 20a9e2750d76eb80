import { Bell, ChevronLeft, ChevronRight, KeyRound, Pause, Play, RotateCcw, Skull } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button, Chip, cx, IconButton, useReducedMotion } from "../../../ui";
import type { Cited, Reveal } from "../api";
import { useCase } from "../context";
import { Plan } from "../Plan";
import { Portrait } from "../parts";
import { spot } from "./tokens";

/** Time for the tokens to walk, and to take in where they stand. */
const STEP_MS = 4000;

/** A step for each time, and a last one for the explanation. */
export function Replay({ reveal }: { reveal: Reveal }) {
  const { play, t } = useCase();
  const last = play.times.length;
  const [step, setStep] = useState(0);
  const [wanted, setWanted] = useState(false);
  const stage = useRef<HTMLElement>(null);
  const still = useReducedMotion();
  const playing = wanted && step < last;
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step]);
  const go = (to: number) => {
    setWanted(false);
    setStep(Math.max(0, Math.min(last, to)));
  };
  const toggle = () => {
    if (!playing) setStep(step === last ? 0 : step + 1);
    setWanted(!playing);
    stage.current?.scrollIntoView({ behavior: still ? "auto" : "smooth" });
  };
  const names = [...play.times, t("replay.truth")];
  return (
    <section ref={stage} data-testid="replay" aria-label={t("replay.title")} className="@container">
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 @3xl:grid-cols-2">
        <div className="mx-auto grid w-full max-w-md gap-2">
          <div data-repeats className="flex justify-center gap-2">
            <IconButton
              variant="secondary"
              icon={ChevronLeft}
              label={t("replay.back")}
              onClick={() => go(step - 1)}
            />
            <Button
              size="sm"
              icon={playing ? Pause : step === last ? RotateCcw : Play}
              className="min-w-44"
              onClick={toggle}
            >
              {t(playing ? "replay.pause" : step === last ? "replay.again" : "replay.play")}
            </Button>
            <IconButton
              variant="secondary"
              icon={ChevronRight}
              label={t("replay.on")}
              onClick={() => go(step + 1)}
            />
          </div>
          <div>
            <div aria-hidden className="flex text-center text-xs">
              {names.map((name, n) => (
                <span
                  key={name}
                  className={cx("flex-1", n === step ? "font-bold text-primary-ink" : "text-muted")}
                >
                  {name}
                </span>
              ))}
            </div>
            <input
              type="range"
              min={0}
              max={last}
              value={step}
              aria-label={t("replay.title")}
              aria-valuetext={names[step]}
              className="mx-auto block h-8 w-[calc(100%*5/6+1rem)] cursor-pointer accent-primary"
              onChange={({ target }) => go(Number(target.value))}
            />
          </div>
          <Evening reveal={reveal} time={step === last ? reveal.time : step} />
        </div>
        <div className="grid grid-cols-1 gap-3">
          <div aria-live="polite" className="grid gap-2">
            {step === last ? <Truth reveal={reveal} /> : <Moment reveal={reveal} time={step} />}
          </div>
          <Held
            key={step}
            title={t(step === last ? "replay.rest" : "replay.held")}
            cited={reveal.cited.filter(({ time, proof }) =>
              step === last ? proof || time === null : time === step,
            )}
          />
        </div>
      </div>
    </section>
  );
}

function Evening({ reveal, time }: { reveal: Reveal; time: number }) {
  const { play, roomOf } = useCase();
  const murder = time === reveal.time;
  const people = [
    {
      figure: play.victim,
      name: play.victim.name,
      room: reveal.victimWhere[time],
      part: time < reveal.time ? "victim" : "dead",
    },
    ...play.suspects.map((figure) => ({
      figure,
      name: figure.shortName,
      room: reveal.where[figure.id]?.[time],
      part: murder && figure.id === reveal.truth.who ? "murderer" : "suspect",
    })),
  ];

  return (
    <Plan inRoom={({ id }) => murder && id === reveal.scene && <span className="case-room-murder" />}>
      {people.map((person) => {
        const { figure, name, room, part } = person;
        const company = people.filter((other) => other.room === room);
        return (
          room && (
            <span
              key={figure.name}
              aria-hidden
              className="case-token"
              data-part={part}
              style={spot(roomOf(room).box, company.indexOf(person), company.length)}
            >
              <Portrait of={figure} className="case-face" />
              {part === "dead" && <Skull className="case-token-skull" />}
              <span>{name.split(" ").at(-1)}</span>
            </span>
          )
        );
      })}
    </Plan>
  );
}

function Moment({ reveal, time }: { reveal: Reveal; time: number }) {
  const { play, t, suspectOf, roomOf, listed } = useCase();
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <h2 className="mr-1 font-heading font-semibold text-3xl">{play.times[time]}</h2>
        {reveal.events[time]?.map((event) => (
          <Chip key={event} tone="primary" icon={Bell}>
            {event}
          </Chip>
        ))}
      </div>
      {time === reveal.time && (
        <p className="flex animate-rise gap-2.5 rounded-xl border border-bad/60 px-3 py-2 font-serif text-lg leading-snug">
          <Skull aria-hidden className="mt-0.5 size-5 shrink-0 text-bad" />
          {t("replay.murder", {
            name: suspectOf(reveal.truth.who).name,
            victim: play.victim.name,
            room: roomOf(reveal.scene).name,
          })}
        </p>
      )}
      <ul className="@max-3xl:sr-only text-muted text-sm">
        {play.rooms.map(({ id, name }) => {
          const there = play.suspects.filter((suspect) => reveal.where[suspect.id]?.[time] === id);
          return (
            there.length > 0 && (
              <li key={id}>
                <b className="font-semibold text-ink">{name}:</b>{" "}
                {listed(there.map((suspect) => suspect.name))}
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}

function Truth({ reveal }: { reveal: Reveal }) {
  const { t, suspectOf } = useCase();
  return (
    <div
      data-testid="truth"
      className="grid animate-rise gap-3 font-serif text-[1.0625rem] leading-snug lining-nums"
    >
      <h2 className="font-heading font-semibold text-3xl">{t("replay.truth")}</h2>
      <p>{reveal.explanation}</p>
      <p>{reveal.deed}</p>
      <div className="flex items-start gap-3 rounded-2xl bg-raised p-3 italic">
        <Portrait of={suspectOf(reveal.truth.who)} className="w-16" />
        <p>{reveal.confession}</p>
      </div>
    </div>
  );
}

function Held({ title, cited }: { title: string; cited: Cited[] }) {
  const { t, roleName, suspectOf } = useCase();
  if (!cited.length) return null;
  const weight = (each: Cited) => 2 * Number(each.proof) + Number(each.false);
  return (
    <>
      <h3 className="eyebrow text-primary-ink">{title}</h3>
      <ul className="grid animate-fade grid-cols-1 gap-2.5">
        {[...cited]
          .sort((a, b) => weight(b) - weight(a))
          .map((each) => (
            <li
              key={`${each.suspect ?? each.title} ${each.text}`}
              className={cx("border-l-2 pl-3 text-sm", each.proof ? "border-primary" : "border-line")}
            >
              <p className="flex flex-wrap items-center gap-1.5 font-semibold">
                {each.suspect ? suspectOf(each.suspect).name : each.title}
                {each.seat !== "team" && <Chip tone={each.seat}>{roleName(each.seat)}</Chip>}
                {each.false && <Chip tone="bad">{t("line.lie")}</Chip>}
                {each.missed && <Chip tone="bad">{t("replay.missed")}</Chip>}
                {each.proof && (
                  <Chip tone="primary" icon={KeyRound}>
                    {t("replay.proof")}
                  </Chip>
                )}
              </p>
              <p className={cx("text-muted", each.false && "line-through decoration-bad/70")}>
                {each.suspect ? `“${each.text}”` : each.text}
              </p>
            </li>
          ))}
      </ul>
    </>
  );
}
