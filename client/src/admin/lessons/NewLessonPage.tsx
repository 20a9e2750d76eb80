import { type ReactNode, type SubmitEvent, Suspense, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate, useSearchParams } from "react-router";
import type { Listing, Listings } from "../../api/admin";
import type { GridView, NewLesson } from "../../api/lessons";
import { Cover } from "../../app/library/Cover";
import { isLevel } from "../../engines/registry";
import { LEVELS, USUAL_LEVEL } from "../../room/deal/links";
import { sizesOf } from "../../room/size";
import { Button, Panel, Switch } from "../../ui";
import { AdminPage, Pending } from "../AdminPage";
import { adminApi, useAdmin } from "../api";
import { languageName } from "../format";
import { Fault, Field, useWork } from "../forms";

const CATEGORIES = ["classroom", "escape-room", "murder-mystery", "co-op"] as const;
const USUAL_TABLE = 4;

export function NewLessonPage() {
  const { data, error, reload } = useAdmin<Listings>("games");
  const games = data?.games.filter(({ status }) => status !== "unpublished");
  return (
    <AdminPage title="New lesson" lead="The lesson keeps the game as it is now, whatever you edit later.">
      {games ? <Form games={games} /> : <Pending error={error} reload={reload} />}
    </AdminPage>
  );
}

function howTheyPlay({ card }: Listing): string {
  if (card.seats.length > 1)
    return `Pupils are dealt into ${card.seats.length > 2 ? "tables" : "pairs"}, with a device each.`;
  return isLevel(card) ? "Pupils form teams, on one device or several." : "Each pupil plays alone.";
}

function Form({ games }: { games: Listing[] }) {
  const { t } = useTranslation(undefined, { lng: "en" });
  const navigate = useNavigate();
  const wanted = useSearchParams()[0].get("game");
  const groups = CATEGORIES.map((category) => ({
    category,
    members: games.filter(({ card }) => card.category === category),
  })).filter(({ members }) => members.length);
  const [gameId, setGameId] = useState(wanted);
  const [name, setName] = useState("");
  const [language, setLanguage] = useState("en");
  const [relaxed, setRelaxed] = useState(false);
  const [tableSize, setTableSize] = useState(USUAL_TABLE);
  const [level, setLevel] = useState(USUAL_LEVEL);
  const [nextGame, setNextGame] = useState(false);
  const { busy, fault, run } = useWork();
  const game = games.find(({ card }) => card.id === gameId) ?? groups[0]?.members[0];
  if (!game) return <p className="text-muted">This server has no games.</p>;

  const lang = game.languages.includes(language) ? language : game.languages[0];
  const sizes = sizesOf(game.card);
  const seats = sizes.findLast((size) => size <= tableSize) ?? sizes[0];
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const body: NewLesson = {
      gameId: game.card.id,
      name,
      lang,
      relaxed,
      seats,
      ...(game.card.dealt && { level, nextGame }),
    };
    void run(async () => {
      const board = await adminApi<GridView>("lessons", { body });
      await navigate(`/admin/lessons/${board.id}`, { replace: true });
    });
  };
  return (
    <form onSubmit={submit} className="grid grid-cols-1 items-start gap-8 md:grid-cols-2">
      <div className="grid grid-cols-1 gap-5">
        <Choice label="Game" value={game.card.id} onChange={setGameId}>
          {groups.map(({ category, members }) => (
            <optgroup key={category} label={t(`category.${category}`)}>
              {members.map(({ card }) => (
                <option key={card.id} value={card.id}>
                  {card.title} ({isLevel(card) && `${card.id}, `}
                  {card.estimatedMinutes} min)
                </option>
              ))}
            </optgroup>
          ))}
        </Choice>
        <Field
          label="Lesson name"
          hint="Optional, such as “7B, Tuesday”. Pupils see it."
          maxLength={40}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        {game.languages.length > 1 && (
          <Choice label="Language of the puzzles" value={lang} onChange={setLanguage}>
            {game.languages.map((tag) => (
              <option key={tag} value={tag}>
                {languageName(tag)}
              </option>
            ))}
          </Choice>
        )}
        {sizes.length > 1 && (
          <Choice label="Pupils at each table" value={seats} onChange={(size) => setTableSize(Number(size))}>
            {sizes.map((size) => (
              <option key={size}>{size}</option>
            ))}
          </Choice>
        )}
        {game.card.dealt && (
          <>
            <Suspense>
              <Level engine={game.card.engine} level={level} onChange={setLevel} />
            </Suspense>
            <Switch
              label="Let tables go on"
              hint="A table that finishes can start another, which gets a new row on the grid."
              checked={nextGame}
              onChange={setNextGame}
            />
          </>
        )}
        <Switch
          label="Relaxed"
          hint="No time limit, no penalties and no leaderboard."
          checked={relaxed}
          onChange={setRelaxed}
        />
        <Fault>{fault}</Fault>
        <Button type="submit" size="lg" disabled={busy}>
          {busy ? "Making the lesson…" : "Make the lesson"}
        </Button>
      </div>
      <Panel className="grid grid-cols-1 gap-2">
        <Cover game={game.card} className="mb-2 aspect-8/5 w-full rounded-xl" />
        <h2 className="font-heading font-semibold text-2xl">{game.card.title}</h2>
        <p className="text-muted">{game.card.tagline}</p>
        <p className="font-semibold text-primary-ink">
          {howTheyPlay(game)}
          {game.card.dealt && " No two groups get the same one, so there is nothing to copy."}
        </p>
      </Panel>
    </form>
  );
}

function Level(props: { engine: string; level: number; onChange: (level: number) => void }) {
  const { t } = useTranslation(props.engine, { lng: "en" });
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <Choice label="Level" value={props.level} onChange={(level) => props.onChange(Number(level))}>
        {LEVELS.map((level) => (
          <option key={level} value={level}>
            {t(`level.${level}.name`)}
          </option>
        ))}
      </Choice>
      <p className="text-muted text-sm">{t(`level.${props.level}.about`)}</p>
    </div>
  );
}

interface ChoiceProps {
  label: string;
  value: string | number | undefined;
  onChange: (value: string) => void;
  children: ReactNode;
}

function Choice({ label, value, onChange, children }: ChoiceProps) {
  const id = useId();
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <label htmlFor={id} className="font-semibold text-sm">
        {label}
      </label>
      <select id={id} className="field" value={value} onChange={(event) => onChange(event.target.value)}>
        {children}
      </select>
    </div>
  );
}
