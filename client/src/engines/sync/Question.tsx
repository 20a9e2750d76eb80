import { Check, Lock, Repeat } from "lucide-react";
import { AnswerInput, Button, cx, Form, useSavedState } from "../../ui";
import { Sortable } from "../../ui/Sortable";
import type { Option, QuestionView, RoundView } from "./api";
import { Card } from "./Card";
import { Dock, PAIR, Prompt, type SyncProps, useSync } from "./parts";

const WORD_LENGTH = 30;

type QuestionProps = SyncProps & { question: QuestionView; round: RoundView };

export function Question(props: QuestionProps) {
  const { question, round } = props;
  const opens = question.number === 1 && !question.replay && round.intro;
  return (
    <>
      {opens && <p className="animate-fade text-muted text-sm leading-snug">{round.intro}</p>}
      <Prompt {...question} />
      {question.answer ? <Waiting {...props} answer={question.answer} /> : <Answering {...props} />}
    </>
  );
}

function Answering({ question, room, send }: QuestionProps) {
  const { t, partner } = useSync();
  const { type, subject, options } = question;
  const draft = `${question.id} ${subject}`;
  const [optionId, setOptionId] = useSavedState(`pick ${draft}`, "");
  const [text, setText] = useSavedState(`word ${draft}`, "");
  const [order, setOrder] = useSavedState(`order ${draft}`, options);
  const answer =
    type === "rank"
      ? { order: order.map((item) => item.id) }
      : type === "telepathy"
        ? text.trim() && { text }
        : optionId && { optionId };
  const lockIn = () => answer && send({ type: "sync:answer", questionId: question.id, ...answer });
  const task = t(`task.${type}${subject && subject !== room.seat ? "Guess" : ""}`, { role: partner });
  return (
    <Form onSubmit={lockIn} className="flex flex-1 animate-rise flex-col gap-2.5">
      <p className="text-center text-muted text-sm">{task}</p>
      {type === "rank" ? (
        <Sortable items={order} onChange={setOrder} label={task}>
          {(item, index) => (
            <span className="flex items-center gap-2.5">
              <Place index={index} total={order.length} />
              <span className="min-w-0">{item.label}</span>
            </span>
          )}
        </Sortable>
      ) : type === "telepathy" ? (
        <AnswerInput
          aria-label={t("word")}
          placeholder={t("word")}
          maxLength={WORD_LENGTH}
          value={text}
          onChange={setText}
          className="sync-word"
        />
      ) : (
        <Choices options={options} picked={optionId} onPick={setOptionId} label={task} />
      )}
      <Dock>
        <p role="status" className="text-center text-accent-ink text-sm">
          {question.partnerAnswered && t("partnerDone", { role: partner })}
        </p>
        <Button type="submit" size="lg" icon={Lock} disabled={!answer}>
          {t("lockIn")}
        </Button>
      </Dock>
    </Form>
  );
}

/** Only the top and the bottom score, so only they are lit. */
function Place({ index, total }: { index: number; total: number }) {
  const scores = index === 0 || index === total - 1;
  return (
    <span
      aria-hidden
      className={cx(
        "grid size-6 shrink-0 place-items-center rounded-full font-semibold text-xs",
        scores ? "bg-primary text-on-primary" : "bg-sunken text-muted",
      )}
    >
      {index + 1}
    </span>
  );
}

interface ChoicesProps {
  options: Option[];
  picked: string;
  onPick: (id: string) => void;
  label: string;
}

function Choices({ options, picked, onPick, label }: ChoicesProps) {
  return (
    <div role="radiogroup" aria-label={label} className="grid grid-cols-1 gap-2">
      {options.map((option) => (
        <label key={option.id} className="sync-option">
          <input
            type="radio"
            name="option"
            checked={option.id === picked}
            onChange={() => onPick(option.id)}
          />
          <span className="min-w-0 flex-1">{option.label}</span>
          <Check aria-hidden strokeWidth={3} />
        </label>
      ))}
    </div>
  );
}

function Waiting({ answer, room, send }: QuestionProps & { answer: string[] }) {
  const { t, roleName, partner: role } = useSync();
  return (
    <>
      <div className="sync-table">
        {PAIR.map((seat) => (
          <Card key={seat} seat={seat} caption={roleName(seat)} thinking={seat !== room.seat} />
        ))}
      </div>
      <div role="status" className="text-center">
        <p className="font-heading text-xl">{t("waiting", { role })}</p>
        {/* On a shared device, the partner is about to look at this screen. */}
        {!room.couch && (
          <p className="mt-1 text-muted text-sm">{t("yours", { answer: answer.join(" · ") })}</p>
        )}
      </div>
      {room.couch && (
        <Dock>
          <Button size="lg" icon={Repeat} onClick={() => send({ type: "room:pass" })}>
            {t("pass", { role })}
          </Button>
        </Dock>
      )}
    </>
  );
}
