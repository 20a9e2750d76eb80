import { Maximize } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button, Dialog, useTabState } from "../../../ui";
import type { PlayProps } from "./actions";
import { enterFullscreen, leaveFullscreen, usesFullscreen, watchAbsence } from "./focus";

/** Keeps the game fullscreen and in front, and reports each time that it is not. */
export function FocusGuard({ play, room, send }: PlayProps) {
  const { t } = useTranslation("stations");
  // An absence keeps its name across a reload, so the server counts it once however often it hears of it.
  const [absence, setAbsence] = useTabState<string>(`absence.${room.code}`);
  const [entry, setEntry] = useState<"trying" | "asking" | "made">("trying");

  useEffect(() => {
    // This works while the press that started the game is fresh. Otherwise it takes another press.
    void enterFullscreen().then((entered) => setEntry(entered || !usesFullscreen() ? "made" : "asking"));
    return leaveFullscreen;
  }, []);
  const watching = entry === "made" && !absence;
  useEffect(() => {
    if (watching) return watchAbsence(() => setAbsence(Math.random().toString(36).slice(2)));
  }, [watching, setAbsence]);
  const report = useEffectEvent((name: string) =>
    send({ type: "station:away", absence: name }, { quiet: true }),
  );
  useEffect(() => {
    if (absence) void report(absence);
  }, [absence]);

  const comeBack = async () => {
    await enterFullscreen();
    setAbsence(null);
    setEntry("made");
  };
  const seconds = play.focusPenaltySeconds;
  const card = absence ? "away" : "enter";
  return (
    <Dialog
      insistent
      open={Boolean(absence) || entry === "asking"}
      onClose={comeBack}
      title={t(`focus.${card}`)}
      description={t(absence ? "focus.awayHelp" : "rules.focus", { seconds })}
      className="shadow-[0_0_0_100vmax_var(--color-background)]!"
      footer={
        <Button icon={Maximize} onClick={comeBack}>
          {t(`focus.${card}Button`)}
        </Button>
      }
    />
  );
}
