import { Undo2 } from "lucide-react";
import { useEffect } from "react";
import { Button, EmptyState, useSavedState } from "../../ui";
import { CaseContext, type CaseProps } from "./context";
import { Opening } from "./Opening";
import { CurtainCall } from "./reveal/Reveal";
import { Table } from "./Table";
import "./case.css";
import { useTranslation } from "react-i18next";

export function CasePlay({ play, room, send, showResults }: CaseProps) {
  const { t } = useTranslation("case");
  const [begun, setBegun] = useSavedState("case.begun", false);
  const cutShort = Boolean(room.result && !play.reveal);
  useEffect(() => {
    if (cutShort) showResults();
  }, [cutShort, showResults]);
  return (
    <CaseContext value={{ play, room }}>
      <div
        data-testid="case"
        data-seat={room.seat}
        data-turn={play.log.length + play.hintsTaken}
        className="flex flex-1 flex-col"
      >
        {play.reveal ? (
          <CurtainCall reveal={play.reveal} onDone={showResults} />
        ) : play.dealtOut.includes(room.seat) ? (
          <EmptyState
            icon={Undo2}
            title={t("away.yours")}
            text={t("away.yoursText")}
            className="my-auto pb-24"
          >
            <Button size="lg" data-testid="take-back" onClick={() => send({ type: "case:dealIn" })}>
              {t("away.takeBack")}
            </Button>
          </EmptyState>
        ) : begun ? (
          <Table send={send} />
        ) : (
          <Opening onBegin={() => setBegun(true)} />
        )}
      </div>
    </CaseContext>
  );
}
