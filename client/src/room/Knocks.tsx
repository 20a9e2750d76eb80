import { useTranslation } from "react-i18next";
import { Button, Dialog, useRoleName } from "../ui";
import { useRoom } from "./context";

/** Someone who has lost their seat is asking for it back. */
export function Knocks() {
  const { room, send } = useRoom();
  const { t } = useTranslation();
  const roleName = useRoleName(room.game);
  const knock = room.knocks[0];
  if (!knock) return null;
  const answer = (allow: boolean) => send({ type: "room:answerKnock", knockId: knock.id, allow });
  return (
    <Dialog
      key={knock.id}
      open
      insistent
      onClose={() => answer(false)}
      title={t("knock.title")}
      description={t(knock.seat === "team" ? "knock.asksTeam" : "knock.asks", { role: roleName(knock.seat) })}
      footer={
        <>
          <Button variant="secondary" onClick={() => answer(false)}>
            {t("knock.refuse")}
          </Button>
          <Button onClick={() => answer(true)}>{t("knock.allow")}</Button>
        </>
      }
    >
      <KnockNumber id={knock.id} />
    </Dialog>
  );
}

export function KnockNumber({ id }: { id: string }) {
  return (
    <p
      data-testid="knock-number"
      className="text-center font-bold font-mono text-5xl text-primary-ink tracking-widest"
    >
      {id}
    </p>
  );
}
