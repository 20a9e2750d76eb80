import { Clock3, Footprints } from "lucide-react";
import { Chip } from "../../../ui";
import type { Break, Find, Miss } from "../api";
import { useCase } from "../context";
import { Exhibit, Slip } from "../hand/Evidence";
import { Servant } from "../parts";
import type { Entry } from "../reading";

/** The pairing, the crack, the second story and the lead. */
export const BEATS = 4;

export function useEntryTitle(): (entry: Entry) => string {
  const { t, suspectOf, roleName, mine } = useCase();
  return (entry) => {
    if (entry.type !== "search")
      return t(`scene.${entry.type}`, { name: suspectOf(entry.suspect).shortName });
    const key = `scene.${entry.lead ? "found" : "nothing"}${mine(entry) ? "" : "By"}`;
    return t(key, { role: roleName(entry.seat), place: entry.place });
  };
}

/** One thing that happened, as a scene or the log tells it. */
export function Told({ entry, beats = BEATS }: { entry: Entry; beats?: number }) {
  if (entry.type === "search") return <Searched entry={entry} />;
  return (
    <>
      <Pairing entry={entry} />
      {entry.type === "miss" ? <Servant>{entry.remark}</Servant> : <Cracking entry={entry} beats={beats} />}
    </>
  );
}

function Pairing({ entry }: { entry: Break | Miss }) {
  const { play, t, roleName } = useCase();
  const { line, evidence } = entry;
  const sworn = play.suspects.some(({ lines }) => lines.some(({ id }) => id === evidence.id));
  return (
    <div className="case-pairing grid gap-2">
      <p className="case-line" data-status={line.status}>
        <span className="min-w-0 flex-1">
          <span className="case-words">“{line.text}”</span>
        </span>
        {line.status === "lie" && <span className="case-stamp">{t("line.lie")}</span>}
      </p>
      <Slip evidence={sworn ? { ...evidence, text: `“${evidence.text}”` } : evidence}>
        {entry.type === "break" && entry.event && (
          <Chip tone="primary" icon={Clock3}>
            {entry.event.name}: {play.times[entry.event.time]}
          </Chip>
        )}
        <span className="text-xs">{t("scene.shownBy", { role: roleName(entry.seat) })}</span>
      </Slip>
    </div>
  );
}

function Cracking({ entry, beats }: { entry: Break; beats: number }) {
  const { t } = useCase();
  return (
    <>
      {beats > 1 && <p className="animate-rise px-1 font-serif text-lg italic leading-snug">{entry.crack}</p>}
      {beats > 2 && (
        <div className="grid animate-rise gap-1.5 rounded-xl border border-edge border-dashed px-3.5 py-2.5">
          <p className="text-muted text-xs">{t("scene.story")}</p>
          <p className="font-serif text-[1.0625rem] leading-snug lining-nums">
            “{entry.story} {entry.secret}”
          </p>
        </div>
      )}
      {beats > 3 && (
        <div className="grid animate-rise gap-1.5 rounded-xl border border-primary/60 bg-raised px-3.5 py-2.5">
          <p className="eyebrow flex items-center gap-1.5 text-primary-ink">
            <Footprints aria-hidden className="size-4" />
            {t("scene.lead")}
          </p>
          <p className="font-serif text-[1.0625rem] leading-snug">“{entry.lead}”</p>
        </div>
      )}
    </>
  );
}

function Searched({ entry }: { entry: Find }) {
  const { play, t, roomOf, roleName } = useCase();
  if (entry.remark) return <Servant>{entry.remark}</Servant>;
  const { places, seat } = roomOf(entry.room);
  const place = places.find(({ name }) => name === entry.place);
  if (!place) return <p className="text-muted">{t("scene.ask", { role: roleName(seat) })}</p>;
  return (
    <>
      {play.exhibits
        .filter((exhibit) => exhibit.place === place.id)
        .map((exhibit) => (
          <div key={exhibit.id} className="animate-pop">
            <Exhibit exhibit={exhibit} />
          </div>
        ))}
      <p className="font-medium text-primary-ink">{t("scene.share")}</p>
    </>
  );
}
