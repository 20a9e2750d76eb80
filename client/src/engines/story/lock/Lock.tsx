import { ChevronDown, ChevronUp, Hourglass, Lightbulb } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { announce, Button, Form, Markdown, useNow, useOnChange, useSavedState } from "../../../ui";
import { roomScope } from "../../../ui/savedState";
import type { LockView } from "../api";
import { useStory } from "../context";
import { Choices } from "./Choices";
import { GuessBox } from "./GuessBox";
import { Hints } from "./Hints";
import { Padlock } from "./Padlock";
import { Verdict } from "./Verdict";
import "./lock.css";

type Drawer = "hints" | "choices" | null;

/** On a phone it is a dock, whose hints and choices fold away. On a laptop it is a panel that shows them all. */
export function Lock({ lock, lockerButton }: { lock: LockView; lockerButton: ReactNode }) {
  const { room, send, serverNow, t } = useStory();
  // On a couch, each player can type their half of the answer.
  const [guess, setGuess] = useSavedState(
    `lock ${lock.id}`,
    "",
    room.couch ? roomScope(room.code, "couch") : undefined,
  );
  const [drawer, setDrawer] = useState<Drawer>(null);
  const box = useRef<HTMLInputElement>(null);
  const help = useRef<HTMLDivElement>(null);
  const [sentCount, setSentCount] = useState(0);
  const now = useNow(serverNow, serverNow() < lock.retryAt ? 200 : null);
  const wait = Math.ceil((lock.retryAt - now) / 1000);
  const isChoice = lock.inputType === "choice";
  const toggle = (wanted: Drawer) => setDrawer(drawer === wanted ? null : wanted);

  useOnChange(lock.hints.length, () => {
    setDrawer("hints");
    requestAnimationFrame(() => help.current?.scrollTo(0, help.current.scrollHeight));
  });

  const submit = async () => {
    if (wait > 0) return announce(t("lock.waitFor", { count: wait }));
    if (!guess.trim()) return isChoice ? setDrawer("choices") : box.current?.focus();
    const sent = await send({ type: "lock:submit", lockId: lock.id, value: guess });
    if (!sent.ok || sent.correct) return;
    setDrawer(null);
    setSentCount((count) => count + 1);
    // Selected, the guess can be typed over or mended. Anything typed since is left as it is.
    if (box.current === document.activeElement && box.current?.value === guess) box.current.select();
  };

  return (
    <section aria-label={t("lock.title")} className="story-dock lock" data-drawer={drawer}>
      <div className="story-tabs">
        {lockerButton}
        <button
          type="button"
          className="lock-fold"
          aria-expanded={drawer === "hints"}
          onClick={() => toggle("hints")}
        >
          {drawer === "hints" ? <ChevronDown aria-hidden /> : <Lightbulb aria-hidden />}
          {t("hint.title")} {lock.hints.length > 0 && <b>{lock.hints.length}</b>}
        </button>
      </div>
      <div className="lock-body">
        <Form onSubmit={submit} className="grid min-w-0 grid-cols-1 gap-2">
          <div className="lock-prompt">
            <Padlock key={lock.wrongCount} className={lock.wrongCount ? "animate-shake" : ""} />
            <div id="lock-prompt" className="min-w-0">
              <Markdown className="leading-tight">{lock.prompt}</Markdown>
            </div>
          </div>
          {isChoice && (
            <div className="lock-choices">
              <Choices
                quiet
                legend={t("lock.answer")}
                options={lock.options}
                value={guess}
                onChange={setGuess}
                tried={lock.wrongGuesses}
              />
            </div>
          )}
          <div className="flex gap-2">
            {isChoice ? (
              <button
                type="button"
                className="lock-fold field flex items-center justify-between gap-2"
                aria-expanded={drawer === "choices"}
                onClick={() => toggle("choices")}
              >
                <span className="truncate">
                  {lock.options.find((option) => option.id === guess)?.label ?? t("lock.choose")}
                </span>
                {drawer === "choices" ? <ChevronDown aria-hidden /> : <ChevronUp aria-hidden />}
              </button>
            ) : (
              <GuessBox lock={lock} value={guess} onChange={setGuess} box={box} />
            )}
            <Button
              type="submit"
              className="lock-submit"
              aria-disabled={wait > 0}
              icon={wait > 0 ? Hourglass : undefined}
            >
              {wait > 0 ? t("lock.wait", { count: wait }) : t("lock.submit")}
            </Button>
          </div>
          <p id="lock-format" className="-mt-0.5 text-muted text-xs empty:hidden lg:text-sm">
            {lock.format}
          </p>
        </Form>
        <Verdict
          guessId={`${lock.wrongCount} ${sentCount}`}
          lock={lock}
          onNudge={() => {
            setDrawer("hints");
            requestAnimationFrame(() => help.current?.querySelector("button")?.focus());
          }}
        />
        <div ref={help} className="lock-help">
          <Tried guesses={lock.wrongGuesses} />
          <Hints of={lock} />
        </div>
      </div>
    </section>
  );
}

function Tried({ guesses }: { guesses: string[] }) {
  const { t } = useStory();
  if (guesses.length === 0) return null;
  return (
    <div className="flex flex-wrap items-baseline gap-1.5">
      <p className="eyebrow mr-1 text-muted">{t("lock.earlier")}</p>
      <ul aria-label={t("lock.earlier")} className="contents">
        {[...new Set(guesses)].map((guess) => (
          <li key={guess} className="min-w-0 rounded-md bg-sunken px-2 py-0.5 font-mono text-muted text-sm">
            {guess}
          </li>
        ))}
      </ul>
    </div>
  );
}
