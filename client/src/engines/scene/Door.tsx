import { ArrowRight } from "lucide-react";
import type { DoorView } from "./api";
import { Button } from "./Button";
import { OpenDoorCard } from "./Celebrations";
import { useTools } from "./context";

/** The two bolts. A player who has thrown theirs stays in the room, since the other may still need its clues. */
export function Bolts({ door, outro }: { door: DoorView; outro: string | null }) {
  const { t } = useTools();
  const bolts = { mine: door.myBolt, theirs: door.theirBolt };
  return (
    <section className="sc-bolts" aria-label={t("door.title")} aria-live="polite">
      <h2 className="sc-eyebrow">{t("door.title")}</h2>
      {Object.entries(bolts).map(([whose, thrown]) => (
        <p key={whose} className="sc-bolt" data-bolt={whose} data-thrown={thrown}>
          <i />
          <span>
            {t(`door.${whose}`)} <b>{t(thrown ? "door.thrown" : "door.notThrown")}</b>
          </span>
        </p>
      ))}
      {door.myBolt && !door.theirBolt && (
        <p className="sc-words">{[outro, t("door.stay")].filter(Boolean).join("\n")}</p>
      )}
    </section>
  );
}

export function DoorOpens() {
  const { t, finish } = useTools();
  return (
    <OpenDoorCard title={t("door.open")}>
      <p className="sc-words">{t("door.both")}</p>
      <Button primary onClick={finish}>
        {t("win.finish")} <ArrowRight aria-hidden />
      </Button>
    </OpenDoorCard>
  );
}
