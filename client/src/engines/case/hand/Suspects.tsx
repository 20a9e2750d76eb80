import { BadgeCheck, Hourglass, Megaphone, Shirt, X } from "lucide-react";
import { Chip, cx } from "../../../ui";
import type { LineView, SuspectView } from "../api";
import { useCase, useMoves } from "../context";
import { Marked, Portrait, Section } from "../parts";

export function Suspects() {
  const { play, t, mine } = useCase();
  const own = play.suspects.filter(mine);
  const others = play.suspects.filter((suspect) => !mine(suspect));
  const note = own.some(({ status }) => status !== "broken") ? "note" : "none";
  const order = ["shakeable", "unshakeable", "broken"];
  return (
    <>
      <Section title={t("suspects.yours")} note={t(`suspects.${note}`)}>
        {order
          .flatMap((status) => own.filter((suspect) => suspect.status === status))
          .map((suspect) => (
            <Statement key={suspect.id} suspect={suspect} />
          ))}
      </Section>
      {others.length > 0 && (
        <Section title={t("suspects.others")}>
          <div className="grid grid-cols-1 items-start gap-2.5 sm:grid-cols-2">
            {others.map((suspect) => (
              <Statement key={suspect.id} suspect={suspect} />
            ))}
          </div>
        </Section>
      )}
    </>
  );
}

function Statement({ suspect }: { suspect: SuspectView }) {
  const { play, t, mine, roleName } = useCase();
  const own = mine(suspect);
  const told = play.log.find((entry) => entry.type === "break" && entry.suspect === suspect.id);
  return (
    <article data-suspect={suspect.id} className="case-statement" data-own={own || undefined}>
      <header className="flex items-center gap-3">
        <Portrait of={suspect} className={own ? "w-16 sm:w-24" : "w-12"} />
        <div className="grid min-w-0 gap-1">
          <div>
            <h4 className={cx("font-heading font-semibold leading-tight", own ? "text-xl" : "text-lg")}>
              {suspect.name}
            </h4>
            <p className="text-muted text-sm leading-tight">{suspect.role}</p>
          </div>
          <div className="flex flex-wrap gap-1 empty:hidden">
            {!own && suspect.seat !== "team" && <Chip tone={suspect.seat}>{roleName(suspect.seat)}</Chip>}
            {suspect.belonging && (
              <Chip tone="accent" icon={Shirt}>
                <span className="sr-only">{t("suspects.belonging")} </span>
                {suspect.belonging}
              </Chip>
            )}
            {suspect.status === "broken" && <Chip tone="good">{t("suspects.broken")}</Chip>}
            {!own && suspect.status === "unshakeable" && <Chip icon={Hourglass}>{t("suspects.notYet")}</Chip>}
          </div>
        </div>
      </header>
      <div className="grid min-w-0 content-start gap-1.5 empty:hidden">
        {own && suspect.status === "unshakeable" && (
          <p className="flex gap-2 pb-1 text-muted text-sm">
            <Hourglass aria-hidden className="mt-0.5 size-4 shrink-0" />
            {t("suspects.unshakeable", { name: suspect.shortName })}
          </p>
        )}
        {suspect.lines.map((line) => (
          <Line
            key={line.id}
            line={line}
            pressable={own && suspect.status === "shakeable" && play.candles > 0}
          />
        ))}
        {told?.type === "break" && (
          <p className="rounded-lg border border-edge border-dashed px-3 py-2 text-sm">
            <span className="block text-muted text-xs">{t("scene.story")}</span>“{told.story}”
          </p>
        )}
      </div>
    </article>
  );
}

const STAMPS = { pressed: Megaphone, lie: X, sworn: BadgeCheck };

function Line({ line, pressable }: { line: LineView; pressable: boolean }) {
  const { t } = useCase();
  const { send } = useMoves();
  const { id, status } = line;
  const Icon = status === "said" ? Megaphone : STAMPS[status];
  const content = (
    <>
      <span className="min-w-0 flex-1">
        <span className="case-words">“{line.text}”</span> <Marked id={id} />
      </span>
      {(pressable || status !== "said") && (
        <span className="case-stamp">
          <Icon aria-hidden className="size-4" />
          {t(`line.${status}`)}
        </span>
      )}
    </>
  );
  const look = { className: "case-line", "data-line": id, "data-status": status };
  if (!pressable) return <p {...look}>{content}</p>;
  return (
    <button
      type="button"
      {...look}
      aria-pressed={status === "pressed"}
      onClick={() => send({ type: "case:press", line: id, pressed: status !== "pressed" })}
    >
      {content}
    </button>
  );
}
