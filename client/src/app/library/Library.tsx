import { CloudOff, SearchX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import type { GameCard } from "../../api/room";
import { Button, EmptyState, Spinner, ToggleChip } from "../../ui";
import { explain } from "../http";
import { DIFFICULTIES } from "./Facts";
import { Featured } from "./Featured";
import { GameTile } from "./GameTile";
import { ORDERS, useGames } from "./games";

const CATEGORIES: GameCard["category"][] = ["murder-mystery", "escape-room", "co-op", "classroom"];

export function Library() {
  const { t } = useTranslation();
  const { games, error, reload } = useGames();
  return (
    <section aria-labelledby="library" className="min-h-[70dvh]">
      <h2 id="library" className="mb-4 font-heading font-semibold text-3xl">
        {t("library.title")}
      </h2>
      {games ? (
        <Shelves games={games} />
      ) : error ? (
        <EmptyState icon={CloudOff} heading="h3" title={t("trouble.unreachable")} text={explain(error)}>
          <Button onClick={reload}>{t("trouble.retry")}</Button>
        </EmptyState>
      ) : (
        <Spinner />
      )}
    </section>
  );
}

/** The filters live in the address, so that they are still set after a look at a game. */
function Shelves({ games }: { games: GameCard[] }) {
  const { t } = useTranslation();
  const [search, setSearch] = useSearchParams();
  const [category = "", difficulty = "", sort = ""] = ["category", "difficulty", "sort"].map(
    (name) => search.get(name) ?? "",
  );
  const set = (name: string, value: string) => {
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setSearch(next, { replace: true });
  };
  const order = Object.hasOwn(ORDERS, sort) ? (sort as keyof typeof ORDERS) : "easiest";
  const shown = games
    .filter(
      (game) => (!category || game.category === category) && (!difficulty || game.difficulty === +difficulty),
    )
    .sort(ORDERS[order]);
  const offered = CATEGORIES.filter((name) => games.some((game) => game.category === name));
  return (
    <>
      <Featured games={games} />
      <div className="mb-6 flex flex-wrap items-center justify-between gap-3">
        <fieldset aria-label={t("library.category")} className="flex min-w-0 flex-wrap gap-2">
          {["", ...offered].map((name) => (
            <ToggleChip key={name} pressed={category === name} onClick={() => set("category", name)}>
              {name ? t(`category.${name}`) : t("library.all")}
            </ToggleChip>
          ))}
        </fieldset>
        <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1">
          <select
            aria-label={t("library.difficulty")}
            className="picker"
            value={difficulty}
            onChange={(event) => set("difficulty", event.target.value)}
          >
            <option value="">{t("library.anyDifficulty")}</option>
            {DIFFICULTIES.map((step) => (
              <option key={step} value={step}>
                {t(`difficulty.${step}`)}
              </option>
            ))}
          </select>
          <select
            aria-label={t("library.sort")}
            className="picker"
            value={order}
            onChange={(event) => set("sort", event.target.value)}
          >
            {Object.keys(ORDERS).map((name) => (
              <option key={name} value={name}>
                {t(`library.order.${name}`)}
              </option>
            ))}
          </select>
        </div>
      </div>
      <p role="status" className="sr-only">
        {t("library.count", { count: shown.length })}
      </p>
      <ul data-testid="library" className="grid gap-5 sm:grid-cols-2 lg:grid-cols-3">
        {shown.map((game) => (
          <GameTile key={game.id} game={game} />
        ))}
      </ul>
      {shown.length === 0 && (
        <EmptyState icon={SearchX} heading="h3" title={t("library.none")} text={t("library.noneHelp")}>
          <Button variant="secondary" onClick={() => setSearch({}, { replace: true })}>
            {t("library.clear")}
          </Button>
        </EmptyState>
      )}
    </>
  );
}
