import { RotateCcw } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import type { Rehearsal, WatchedGames } from "../api/author";
import { api, asRefusal } from "../app/http";
import { useApi } from "../app/useApi";
import { Button, Select, Spinner } from "../ui";
import { appUrl } from "../ui/urls";

const LOOK_AGAIN_MS = 1000;
const SELECT = "min-h-11 max-w-72 rounded-xl border border-edge/60 bg-raised px-3 text-ink";

/** `/author`: the seats side by side, dealt again whenever the game's file is saved. */
export default function AuthorPage() {
  const { t } = useTranslation("author");
  const { data, error, reload } = useApi<WatchedGames>("author");
  // biome-ignore lint/correctness/useExhaustiveDependencies: each answer, good or bad, starts the next wait
  useEffect(() => {
    const timer = setTimeout(reload, LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [data, error]);
  if (data) return <Stage watched={data} />;
  if (!error) return <Spinner className="min-h-dvh" />;
  return (
    <main className="grid min-h-dvh place-items-center p-6 text-center">
      <h1 role="alert">{error.passing ? t("stopped") : error.message}</h1>
    </main>
  );
}

function Stage({ watched }: { watched: WatchedGames }) {
  const { t } = useTranslation("author");
  const [query, setQuery] = useSearchParams();
  const gameId = query.get("game") ?? watched.games[0]?.id ?? "";
  const lock = Number(query.get("lock")) || 0;
  const [takes, setTakes] = useState(0);
  const [room, setRoom] = useState<Rehearsal>();
  const [failure, setFailure] = useState<string>();
  const edition = watched.editions[gameId];

  // biome-ignore lint/correctness/useExhaustiveDependencies: another take is what deals again
  useEffect(() => {
    if (!edition) return; // The file has a fault, and the last good version stays on show.
    let wanted = true;
    setFailure(undefined);
    api<Rehearsal>("author/rooms", { body: { gameId, lock } }).then(
      (made) => wanted && setRoom(made),
      (refusal) => wanted && setFailure(asRefusal(refusal).message),
    );
    return () => {
      wanted = false;
    };
  }, [gameId, lock, edition, takes]);

  const problems = failure ? [failure, ...watched.problems] : watched.problems;
  return (
    <main className="flex h-dvh flex-col gap-3 p-3">
      <div className="flex flex-wrap items-center gap-3">
        <h1 className="mr-auto font-semibold">{t("title")}</h1>
        <Select
          aria-label={t("game")}
          className={SELECT}
          value={gameId}
          options={watched.games.map(({ id, title }) => [id, title])}
          onChange={(game) => setQuery({ game })}
        >
          {!edition && <option>{gameId}</option>}
        </Select>
        <Select
          aria-label={t("chapter")}
          className={SELECT}
          value={lock}
          options={room?.locks.map((title, index) => [index, `${index + 1}. ${title}`]) ?? []}
          onChange={(lock) => setQuery({ game: gameId, lock })}
        />
        <Button variant="secondary" size="sm" icon={RotateCcw} onClick={() => setTakes(takes + 1)}>
          {t("again")}
        </Button>
      </div>
      {problems.length > 0 && (
        <pre
          role="alert"
          className="max-h-48 overflow-auto whitespace-pre-wrap rounded-xl bg-bad/10 p-3 text-bad text-sm"
        >
          {problems.join("\n")}
        </pre>
      )}
      <div className="flex min-h-0 flex-1 gap-3 overflow-x-auto">
        {room?.tokens.map((token, seat) => (
          <iframe
            key={token}
            title={t("seat", { seat: "ABCDEF"[seat] })}
            src={appUrl(`author/seat#${new URLSearchParams({ code: room.code, token })}`)}
            className="min-w-80 flex-1 rounded-2xl border border-edge/60"
          />
        ))}
      </div>
    </main>
  );
}
