import { Lightbulb } from "lucide-react";
import { Button, formatTime, Sheet } from "../../../ui";
import { useCase, useMoves } from "../context";
import { Servant } from "../parts";

const RUNGS = 3;

export function HintSheet() {
  const { play, room, t } = useCase();
  const { send, open } = useMoves();
  const { hints } = play;
  const more = hints.length < RUNGS;
  const cost = room.relaxed
    ? t("hint.free")
    : t("hint.cost", { time: formatTime(play.hintPenaltySeconds * 1000) });
  const footer = (
    <div className="grid gap-2">
      <Button
        icon={more ? Lightbulb : undefined}
        variant={more ? "primary" : "secondary"}
        data-testid={more ? "commit" : undefined}
        onClick={() => (more ? send({ type: "case:hint", number: play.hintsTaken + 1 }) : open(null))}
      >
        {more ? t("hint.take", { number: hints.length + 1, total: RUNGS }) : t("scene.done")}
      </Button>
      <p className="text-center text-muted text-xs">{more ? cost : t("hint.last")}</p>
    </div>
  );
  return (
    <Sheet
      open
      onClose={() => open(null)}
      title={t("hint.title", { name: play.servant.name })}
      footer={footer}
    >
      <Servant>
        {!hints.length && <p className="font-sans text-base">{t("hint.text")}</p>}
        <ol data-testid="hints" aria-live="polite" className="grid list-decimal gap-2 pl-5">
          {hints.map((hint) => (
            <li key={hint} className="animate-fade">
              {hint}
            </li>
          ))}
        </ol>
      </Servant>
    </Sheet>
  );
}
