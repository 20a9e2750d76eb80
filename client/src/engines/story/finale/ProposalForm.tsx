import { Button, Form } from "../../../ui";
import type { AccusationView } from "../api";
import { useStory } from "../context";
import { Choices } from "../lock/Choices";
import type { Answers } from "./answers";

interface ProposalFormProps {
  accusation: AccusationView;
  answers: Answers;
  onPick: (question: string, option: string) => void;
  /** The picks have been proposed, or given up. */
  onDone: () => void;
}

export function ProposalForm({ accusation, answers, onPick, onDone }: ProposalFormProps) {
  const { send, t } = useStory();
  const { questions, proposal, rejected } = accusation;
  const complete = questions.every(({ id }) => answers[id] !== undefined);
  const repeated = rejected.some((earlier) => questions.every(({ id }) => earlier[id] === answers[id]));
  const obstacle = !complete ? "accuse.incomplete" : repeated ? "accuse.repeated" : null;
  const propose = async () => {
    if (obstacle) return;
    if ((await send({ type: "finale:propose", answers })).ok) onDone();
  };
  return (
    <Form onSubmit={propose} className="grid grid-cols-1 gap-5">
      {questions.map(({ id, label, options }) => (
        <Choices
          key={id}
          legend={label}
          options={options}
          value={answers[id]}
          onChange={(pick) => onPick(id, pick)}
        />
      ))}
      <div className="grid gap-2">
        <Button type="submit" aria-disabled={obstacle !== null} aria-describedby="accusation-note">
          {t("accuse.propose")}
        </Button>
        <p id="accusation-note" className="text-center text-muted text-sm">
          {t(obstacle ?? "accuse.harmless")}
        </p>
        {proposal && (
          <Button variant="ghost" onClick={onDone}>
            {t("cancel")}
          </Button>
        )}
      </div>
    </Form>
  );
}
