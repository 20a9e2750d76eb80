import { ArrowLeft, Lock } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { LeaderboardEntry, StationView } from "../../../api/stations";
import { appUrl, Button, Dialog, Sheet, useMedia } from "../../../ui";
import { storedDraft } from "../challenges/draft";
import { isWide } from "../challenges/registry";
import { Display } from "../list/Display";
import { placeName } from "../names";
import { Picture } from "../panel/Picture";
import { StationPanel } from "../panel/StationPanel";
import type { PlayProps } from "./actions";

interface CloseupProps extends PlayProps {
  /** A station, a display or a poster. */
  id: string;
  entries?: LeaderboardEntry[];
  onClose: () => void;
}

export function Closeup({ id, entries, onClose, play, room, send, serverNow }: CloseupProps) {
  const { t } = useTranslation("stations");
  const Frame = useMedia("(min-width: 640px)") ? Dialog : Sheet;
  const draft = useMemo(() => storedDraft(`${room.code}.${id}`), [room.code, id]);
  const named = (each: { id: string }) => each.id === id;
  const [station, display, poster] = [
    play.stations.find(named),
    play.displays.find(named),
    play.posters.find(named),
  ];
  const solved = station?.status === "solved";
  const frame = (title: string, body: ReactNode, { wide = false, place = "" } = {}) => (
    <Frame
      open
      onClose={onClose}
      title={title}
      description={place}
      wide={wide}
      className={wide ? "" : "max-w-xl!"}
    >
      <div className="grid grid-cols-1 gap-4">
        {body}
        <Button
          variant={solved ? "primary" : "ghost"}
          icon={ArrowLeft}
          className="justify-self-end"
          onClick={onClose}
        >
          {t("panel.back")}
        </Button>
      </div>
    </Frame>
  );

  if (station) {
    const body = station.challenge ? (
      <>
        <StationPanel
          station={station}
          draft={draft}
          submit={(value) => send({ type: "station:submit", stationId: id, value }, { quiet: true })}
          takeHint={(tier) => send({ type: "station:hint", stationId: id, tier })}
          hintPenaltySeconds={play.hintPenaltySeconds}
          now={serverNow}
          language={play.language}
        />
        {!solved && <Rewards stations={play.stations} />}
      </>
    ) : (
      <Locked waitingFor={play.stations.filter((other) => station.waitingFor.includes(other.id))} />
    );
    return frame(station.title, body, {
      wide: isWide(station.challenge?.type ?? ""),
      place: placeName(id, t),
    });
  }
  if (display) {
    return frame(
      placeName(id, t),
      <div>
        <Display display={display} entries={entries} />
      </div>,
    );
  }
  const alt = poster?.alt || t("place.poster");
  return poster
    ? frame(t("place.poster"), <Picture src={poster.image && appUrl(poster.image)} alt={alt} />)
    : null;
}

function Locked({ waitingFor }: { waitingFor: StationView[] }) {
  const { t } = useTranslation("stations");
  return (
    <div className="flex gap-4 rounded-2xl bg-sunken p-4">
      <Lock aria-hidden className="size-8 shrink-0 text-primary-ink" />
      <div className="min-w-0">
        <p className="font-semibold">{t("panel.locked")}</p>
        <ul className="mt-1">
          {waitingFor.map(({ id, title }) => (
            <li key={id}>
              {title} <span className="text-muted">({placeName(id, t)})</span>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

/** Saves a walk back to each monitor. */
function Rewards({ stations }: { stations: StationView[] }) {
  const { t } = useTranslation("stations");
  const earned = stations.filter((station) => station.reward);
  if (!earned.length) return null;
  return (
    <section className="border-line border-t pt-3">
      <h3 className="eyebrow mb-2 text-muted">{t("panel.rewards")}</h3>
      <dl className="flex flex-wrap gap-2 text-sm">
        {earned.map(({ id, title, reward }) => (
          <div
            key={id}
            className="flex min-w-0 flex-wrap items-baseline gap-x-2 rounded-lg bg-sunken px-3 py-1.5"
          >
            <dt className="text-muted">{title}</dt>
            <dd className="min-w-0 font-bold font-mono text-primary-ink">{reward}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
