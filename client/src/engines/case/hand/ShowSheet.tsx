import { useEffect, useState } from "react";
import { Button, Chip, Sheet } from "../../../ui";
import { useCase, useMoves } from "../context";
import { Choice, Marked, Portrait, Section } from "../parts";
import { pressedLines } from "../reading";
import { Exhibit, Memories, Slip } from "./Evidence";

export function ShowSheet({ line: lineId }: { line: string }) {
  const { play, room, t, mine } = useCase();
  const { send, open } = useMoves();
  const [chosen, setChosen] = useState<string>();
  const pressed = pressedLines(play).find(({ line }) => line.id === lineId);
  const gone = !pressed || !play.candles;
  useEffect(() => {
    if (gone) open(null);
  }, [gone, open]);
  if (gone) return null;

  const { suspect, line } = pressed;
  const tried = play.log.flatMap((e) => (e.type === "miss" && e.line.id === lineId ? e.evidence.id : []));
  const sworn = play.suspects
    .filter(mine)
    .flatMap(({ name, lines }) =>
      lines.flatMap(({ id, text, status }) =>
        status === "sworn" ? { id, title: name, text: `“${text}”` } : [],
      ),
    );
  const choice = (id: string) => ({
    group: "evidence",
    value: id,
    chosen,
    onChoose: setChosen,
    disabled: tried.includes(id),
    bare: true,
  });
  const triedChip = (id: string) => tried.includes(id) && <Chip>{t("show.tried")}</Chip>;
  const show = async (evidence: string) => {
    await send({ type: "case:show", line: lineId, evidence });
    open(null);
  };
  const footer = (
    <div className="grid gap-2 border-line border-t pt-3">
      <div className="flex items-center gap-2.5">
        <Portrait of={suspect} className="w-10" />
        <p className="min-w-0 font-serif leading-snug">“{line.text}”</p>
      </div>
      <Button disabled={!chosen} data-testid="commit" onClick={() => chosen && show(chosen)}>
        {t("show.commit", { name: suspect.shortName })}
      </Button>
      {!room.relaxed && <p className="text-center text-muted text-xs">{t("show.cost")}</p>}
    </div>
  );
  return (
    <Sheet
      open
      onClose={() => open(null)}
      title={t("show.title")}
      description={t("show.text")}
      footer={footer}
    >
      <div className="grid grid-cols-1 gap-5">
        <div role="radiogroup" aria-label={t("tab.evidence")} className="grid grid-cols-1 gap-5">
          <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-2">
            {[...play.exhibits].reverse().map((exhibit) => (
              <Choice key={exhibit.id} {...choice(exhibit.id)}>
                <Exhibit exhibit={exhibit}>{triedChip(exhibit.id)}</Exhibit>
              </Choice>
            ))}
            {!play.exhibits.length && <p className="text-muted">{t("evidence.none")}</p>}
          </div>
          {sworn.length > 0 && (
            <Section title={t("show.sworn")}>
              <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-2">
                {sworn.map((each) => (
                  <Choice key={each.id} {...choice(each.id)}>
                    <Slip evidence={each}>
                      <Marked id={each.id} />
                      {triedChip(each.id)}
                    </Slip>
                  </Choice>
                ))}
              </div>
            </Section>
          )}
        </div>
        <Memories />
      </div>
    </Sheet>
  );
}
