import { Download, Play, Smartphone, Sofa } from "lucide-react";
import { lazy, Suspense, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useParams, useSearchParams } from "react-router";
import type { Admission, CreateRoom, GameCard } from "../api/room";
import type { AnyEngine } from "../engines/engine";
import { loadEngine } from "../engines/registry";
import type { DealChoice } from "../room/deal/DealPicker";
import { linkedDeal, USUAL_LEVEL } from "../room/deal/links";
import { levelFinished } from "../room/results/records";
import { useEnterRoom } from "../room/seats";
import { sizesOf } from "../room/size";
import { Button, buttonClass, SEAT_TEXT, Spinner, ToggleChip, useTheme, wordsFor } from "../ui";
import { RadioCard } from "../ui/RadioCard";
import { GameSpread, Intro } from "./GameSpread";
import { api } from "./http";
import { downloadOf } from "./library/GameTile";
import { useGames } from "./library/games";
import { NotFound, Trouble } from "./Trouble";
import { useApi, useAttempt } from "./useApi";

const DealPicker = lazy(() => import("../room/deal/DealPicker"));

export function GamePage() {
  const { id = "" } = useParams();
  const { games, error, reload } = useGames();
  const game = games?.find((each) => each.id === id);
  if (game) return <Setup key={id} id={id} game={game} />;
  if (games) return <Unlisted id={id} />;
  return error ? <Trouble error={error} onRetry={reload} /> : <Spinner className="min-h-dvh" />;
}

/** A private game's address holds its link's key in place of its id. */
function Unlisted({ id }: { id: string }) {
  const { data, error, reload } = useApi<GameCard>(`games/${encodeURIComponent(id)}`);
  if (data) return <Setup key={id} id={id} game={data} />;
  if (error?.code === "unknown_game") return <NotFound />;
  return error ? <Trouble error={error} onRetry={reload} /> : <Spinner className="min-h-dvh" />;
}

function Setup({ id, game }: { id: string; game: GameCard }) {
  useTheme(game.theme);
  const { t, i18n } = useTranslation();
  const enterRoom = useEnterRoom();
  const [busy, attempt] = useAttempt();
  const [couch, setCouch] = useState(false);
  const sizes = sizesOf(game);
  const [picked, setPicked] = useState<number>();
  const [search] = useSearchParams();
  const linked = game.dealt ? linkedDeal(search, game) : null;
  const [choice, setChoice] = useState<DealChoice>(() => {
    const finished = levelFinished(game.id);
    return { level: finished ? Math.max(finished, USUAL_LEVEL) : 1 };
  });
  const seats = linked?.seats ?? picked ?? (couch && sizes.length > 1 ? sizes[0] : undefined);
  const [options, setOptions] = useState<Record<string, unknown>>({});
  const [engine, setEngine] = useState<AnyEngine>();
  useEffect(() => {
    // If it cannot be fetched, the room will say so.
    loadEngine(game.engine).then(setEngine, () => {});
  }, [game.engine]);

  const start = () =>
    attempt(async () => {
      const body: CreateRoom = {
        gameId: id,
        couch,
        options: { ...options, ...(game.dealt && (linked ?? choice)), seats },
        lang: i18n.language,
      };
      enterRoom(await api<Admission>("rooms", { body }));
    });
  const dock = (
    <Button size="lg" icon={Play} className="w-full" disabled={busy} onClick={start}>
      {t("game.start")}
    </Button>
  );
  return (
    <GameSpread game={game} more={<Intro game={game} />} dock={dock}>
      {game.dealt && (
        <Suspense fallback={<Spinner className="min-h-40" />}>
          <DealPicker game={game} linked={linked} choice={choice} onChange={setChoice} />
        </Suspense>
      )}
      {game.seats.length > 1 && <Devices seats={game.seats.length} couch={couch} onChange={setCouch} />}
      {sizes.length > 1 && !linked && (
        <fieldset className="flex min-w-0 flex-wrap gap-2">
          <legend className="eyebrow mb-2 text-muted">{t("game.howMany")}</legend>
          {[...(couch ? [] : [undefined]), ...sizes].map((each) => (
            <ToggleChip key={each ?? 0} pressed={each === seats} onClick={() => setPicked(each)}>
              {each ?? t("game.whoeverComes")}
            </ToggleChip>
          ))}
        </fieldset>
      )}
      {game.roles && (
        <dl className="grid gap-4 py-2 sm:grid-cols-2">
          {game.seats.slice(0, seats).map((seat) => (
            <div key={seat} className={`border-l-2 pl-3 ${SEAT_TEXT[seat]}`}>
              <dt className="font-heading font-semibold text-lg">{game.roles?.[seat]?.name}</dt>
              <dd className="text-muted text-sm">{game.roles?.[seat]?.blurb}</dd>
            </div>
          ))}
        </dl>
      )}
      {engine?.Options && <engine.Options game={game} options={options} onChange={setOptions} />}
      {game.downloadable && (
        <div className="flex items-center gap-4">
          <p className="flex-1 text-muted text-sm">{t("game.downloadHelp")}</p>
          <a
            download
            href={downloadOf({ ...game, id })}
            className={buttonClass({ variant: "secondary", size: "sm" })}
          >
            <Download aria-hidden className="size-4" />
            {t("game.download")}
          </a>
        </div>
      )}
    </GameSpread>
  );
}

interface DevicesProps {
  seats: number;
  couch: boolean;
  onChange: (couch: boolean) => void;
}

function Devices({ seats, couch, onChange }: DevicesProps) {
  const { t } = useTranslation();
  const ways = [
    { name: "apart", Icon: Smartphone, shared: false },
    { name: "couch", Icon: Sofa, shared: true },
  ];
  return (
    <fieldset aria-label={t("game.how")} className="mt-1 grid min-w-0 grid-cols-2 gap-2">
      {ways.map(({ name, Icon, shared }) => (
        <RadioCard key={name} name="devices" checked={couch === shared} onChange={() => onChange(shared)}>
          <span className="flex items-center gap-2 font-semibold">
            <Icon aria-hidden className="size-5 shrink-0 text-primary-ink" />
            {t(`game.${name}`, wordsFor(seats))}
          </span>
          <span className="mt-1 block text-muted text-sm leading-snug">{t(`game.${name}Help`)}</span>
        </RadioCard>
      ))}
    </fieldset>
  );
}
