import { ArrowUp, Footprints, Skull } from "lucide-react";
import { type CSSProperties, useState } from "react";
import { useTranslation } from "react-i18next";
import { cx, formatTime, Switch, useMedia, useSavedState } from "../../ui";
import type { CellView } from "./api";
import { Chamber } from "./Chamber";
import { useLandmarkName } from "./landmarks";
import type { MazeProps } from "./props";
import { SketchCard } from "./SketchCard";
import { OFFSETS, useSteering } from "./steering";

type ExplorerProps = MazeProps & { cell: CellView };

export function Explorer(props: ExplorerProps) {
  const { cell, play, send } = props;
  const { t } = useTranslation("labyrinth");
  const touch = useMedia("(pointer: coarse)");
  const [inWords, setInWords] = useSavedState("pictures in words", false);
  const [bump, setBump] = useState<{ into: string; steps: number } | null>(null);
  const [sending, setSending] = useState<{ side: number; from: string } | null>(null);
  const going = sending?.from === play.step ? sending.side : null;
  // One step at a time, by whatever means: the next cell may be the last before a trap.
  const go = async (side: number) => {
    const dir = cell.ways[side]?.dir;
    if (!dir || going !== null) return;
    const mine = { side, from: play.step };
    setSending(mine);
    const sent = await send({ type: "maze:move", dir }, { quiet: true });
    setSending((latest) => (latest === mine ? null : latest));
    const blocked = !sent.ok && ["wall", "gate", "rubble"].includes(sent.code);
    setBump(blocked ? { into: sent.code, steps: cell.steps } : null);
  };
  const swipes = useSteering(go);
  const fell = cell.last?.met === "trap" || (cell.landmark && cell.last?.met);
  const bumped = bump?.steps === cell.steps ? bump.into : null;
  return (
    <>
      <div
        className={cx("maze-stage maze-chamber", bumped && "animate-shake")}
        data-testid="chamber"
        {...swipes}
      >
        <div key={cell.steps} className="maze-arrival" data-fell={fell || undefined} style={arrival(props)}>
          <Chamber cell={cell} play={play} />
        </div>
        {cell.ways.map(({ dir, way }, side) => (
          <button
            key={dir}
            type="button"
            className="maze-way"
            data-side={side}
            data-way={way}
            data-going={going === side || undefined}
            aria-label={way === "open" ? t(`dir.${dir}`) : `${t(`dir.${dir}`)}: ${t(`way.${way}`)}`}
            aria-disabled={way !== "open"}
            onClick={() => go(side)}
          >
            {dir === cell.cameBy ? (
              <Footprints aria-hidden style={{ rotate: `${side * 90 + 180}deg` }} />
            ) : (
              way === "open" && <ArrowUp aria-hidden style={{ rotate: `${side * 90}deg` }} />
            )}
            <span>{t(`dir.${dir}`)}</span>
          </button>
        ))}
      </div>
      <div className="maze-side">
        <div role="status" className="grid gap-3">
          <Happening {...props} />
          <Surroundings {...props} bumped={bumped} inWords={inWords} />
        </div>
        {cell.sketch && <SketchCard sketch={cell.sketch} inWords={inWords} />}
        {cell.landmark && !cell.sketch && <p className="text-primary-ink">{t("fresh.door")}</p>}
        <p className="text-muted text-sm">
          {t(touch ? "help.touch" : "help.keys")} {cell.landmark && t("fresh.help.explorer")}{" "}
          {play.compass === "relative" && t(cell.landmark ? "fresh.help.relative" : "help.relative")}
        </p>
        {cell.landmark && <Switch label={t("fresh.inWords")} checked={inWords} onChange={setInWords} />}
      </div>
    </>
  );
}

/** The new chamber slides in from the side that was taken. With a relative compass, it also swings round. */
function arrival({ cell, play }: ExplorerProps): CSSProperties {
  const side = cell.ways.findIndex((way) => way.dir === cell.last?.dir);
  // A corridor may have bent on the way.
  const entered = play.compass === "absolute" ? cell.ways.findIndex((way) => way.dir === cell.cameBy) : -1;
  const [across, down] = OFFSETS[entered < 0 ? side : (entered + 2) % 4] ?? [0, 0];
  const turn = play.compass === "relative" ? ([0, 90, 180, -90][side] ?? 0) : 0;
  return { "--across": across, "--down": down, "--turn": `${turn}deg` } as CSSProperties;
}

function Happening({ cell, play, room }: ExplorerProps) {
  const { t } = useTranslation("labyrinth");
  const met = cell.last?.met;
  if (!met) return null;
  const penaltyMs = room.relaxed ? 0 : play.trapPenaltySeconds * 1000;
  return (
    <div key={cell.steps} className="maze-news" data-kind={met}>
      <p className="flex items-center gap-2 font-heading font-semibold text-lg">
        {met === "trap" && <Skull aria-hidden className="size-5 shrink-0" />}
        {met === "trap"
          ? t(cell.landmark ? "fresh.trap.explorer" : "trap.explorer")
          : (cell.lanternName ?? t("found"))}
        {met === "trap" && penaltyMs > 0 && (
          <span className="ml-auto font-sans text-sm">+{formatTime(penaltyMs)}</span>
        )}
      </p>
      {cell.text && <p className="text-ink text-sm">{cell.text}</p>}
      {cell.landmark && met === "lantern" && <p className="text-ink text-sm">{t("fresh.found.explorer")}</p>}
    </div>
  );
}

/** What there is to tell the Navigator, in words. */
function Surroundings({
  cell,
  bumped,
  inWords,
}: ExplorerProps & { bumped: string | null; inWords: boolean }) {
  const { t } = useTranslation("labyrinth");
  const nameOf = useLandmarkName();
  const sides = (kind: string) =>
    cell.ways.filter(({ way }) => way === kind).map(({ dir }) => t(`dir.${dir}`));
  const place =
    cell.place !== "floor" && !cell.last?.met && t(cell.landmark ? "fresh.ring" : `place.${cell.place}`);
  const rows = {
    landmark: cell.landmark && nameOf(cell.landmark),
    floor: !cell.landmark && t(`glyph.${cell.glyph ?? "none"}`),
    open: sides("open").join(", "),
    gate: sides("gate").join(", "),
    rubble: sides("rubble").join(", "),
    cameBy: cell.cameBy && t(`dir.${cell.cameBy}`),
    last: cell.last && t("lastStep", { dir: t(`dir.${cell.last.dir}`), steps: cell.steps }),
  };
  return (
    <div className="rounded-2xl border border-line bg-surface px-4 py-3" data-testid="surroundings">
      <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-4 gap-y-1">
        {Object.entries(rows)
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name} className={name === "landmark" && !inWords ? "sr-only" : "contents"}>
              <dt className="eyebrow text-muted">{t(`here.${name}`)}</dt>
              <dd className="font-medium">{value}</dd>
            </div>
          ))}
      </dl>
      {place && <p className="mt-2 text-primary-ink text-sm">{place}</p>}
      {bumped && <p className="mt-2 text-bad text-sm">{t(`refusal.${bumped}`)}</p>}
    </div>
  );
}
