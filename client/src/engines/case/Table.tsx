import { CircleHelp, Gavel, Lightbulb } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { announce, Button, catchFocus, IconButton, toast, useMedia, useOnChange } from "../../ui";
import { type CaseProps, MovesContext, type OpenSheet, useCase, useMoves } from "./context";
import { Evidence } from "./hand/Evidence";
import { Places, SearchSheet } from "./hand/Places";
import { ShowSheet } from "./hand/ShowSheet";
import { Suspects } from "./hand/Suspects";
import { Candles, Count } from "./parts";
import { Tabs, useTabs } from "./Tabs";
import { AccuseSheet } from "./table/AccuseSheet";
import { Board, PencilSheet } from "./table/Board";
import { HelpSheet, Tip } from "./table/Help";
import { HintSheet } from "./table/HintSheet";
import { Log } from "./table/Log";
import { Pending } from "./table/Pending";
import { Scenes } from "./table/Scenes";

/** A phone has one tab at a time, over a dock. A laptop keeps the board beside the hand. */
export function Table({ send }: Pick<CaseProps, "send">) {
  const { play, t } = useCase();
  const wide = useMedia("(min-width: 64rem)");
  const tabs = useTabs(wide);
  const [sheet, open] = useState<OpenSheet | null>(null);
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    catchFocus(panel.current);
  }, []);
  // What opened a sheet has often gone by the time that it closes.
  useOnChange(sheet, () => setTimeout(() => catchFocus(panel.current)));
  useOnChange(play.candles, () => announce(t("candles", { lit: play.candles, total: play.mostCandles })));
  useOnChange(
    play.hintsTaken,
    () => sheet?.name !== "hints" && toast(t("hint.new", { name: play.servant.name })),
  );

  const hand = (
    <div
      ref={panel}
      id="case-panel"
      role="tabpanel"
      tabIndex={-1}
      aria-labelledby={`case-tab-${tabs.current}`}
      className="grid flex-1 grid-cols-1 content-start gap-6 pt-3 pb-6 outline-none"
    >
      <h2 className="sr-only">{t(`tab.${tabs.current}`)}</h2>
      {tabs.current === "suspects" && <Suspects />}
      {tabs.current === "evidence" && <Evidence fresh={tabs.fresh("evidence")} />}
      {tabs.current === "plan" && <Places />}
      {tabs.current === "board" && <Board />}
      {tabs.current === "log" && <Log />}
    </div>
  );
  return (
    <MovesContext value={{ send, open }}>
      {wide ? (
        <div className="-mt-4 grid grid-cols-[minmax(0,1fr)_28rem] items-start gap-8">
          <div>
            <div className="case-bar">
              <Tabs {...tabs} />
            </div>
            {hand}
          </div>
          <div className="sticky top-(--header) -mx-2 flex max-h-[calc(100dvh-var(--header))] flex-col gap-3 overflow-y-auto px-2 pb-4 *:shrink-0">
            <div className="flex h-15 items-center gap-1">
              <Tools />
            </div>
            <Tip />
            <Pending />
            <Board />
          </div>
        </div>
      ) : (
        <>
          <div className="case-bar -mx-4 -mt-4 gap-1 pr-2 pl-4">
            <Tools />
          </div>
          {hand}
          <div className="case-dock">
            <Tip />
            <Pending />
            <Tabs {...tabs} />
          </div>
        </>
      )}
      {sheet?.name === "show" && <ShowSheet line={sheet.line} />}
      {sheet?.name === "search" && <SearchSheet room={sheet.room} place={sheet.place} />}
      {sheet?.name === "pencil" && <PencilSheet suspect={sheet.suspect} time={sheet.time} />}
      {sheet?.name === "accuse" && <AccuseSheet />}
      {sheet?.name === "hints" && <HintSheet />}
      {sheet?.name === "help" && <HelpSheet />}
      <Scenes onClosed={() => setTimeout(() => catchFocus(panel.current))} />
    </MovesContext>
  );
}

function Tools() {
  const { play, t } = useCase();
  const { open } = useMoves();
  const hints = play.hints.length;
  return (
    <>
      <Candles />
      <IconButton
        icon={CircleHelp}
        label={t("help.title")}
        className="ml-auto"
        onClick={() => open({ name: "help" })}
      />
      <Button
        variant="ghost"
        size="sm"
        icon={Lightbulb}
        data-testid="hint"
        className="relative px-2!"
        onClick={() => open({ name: "hints" })}
      >
        <span className="max-[22.5rem]:sr-only">{t("hint.button")}</span>
        <Count count={hints} label={t("hint.had", { number: hints })} />
      </Button>
      <Button
        variant={play.candles ? "secondary" : "primary"}
        size="sm"
        icon={Gavel}
        data-testid="accuse"
        className="px-2.5!"
        onClick={() => open({ name: "accuse" })}
      >
        {t("accuse.button")}
      </Button>
    </>
  );
}
