import { Clock, Skull, User, Users } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { GameCard } from "../../api/room";
import { Chip, Key } from "../../ui";

export const DIFFICULTIES = [1, 2, 3, 4, 5];
const NIGHTMARE = 5;

/** A game's kind, length and difficulty, as chips. */
export function Facts({ game }: { game: GameCard }) {
  const { t } = useTranslation();
  const { difficulty, players } = game;
  const name = t(`difficulty.${difficulty}`);
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <Chip tone="accent">{t(`category.${game.category}`)}</Chip>
      {game.dealt && <Chip tone="primary">{t("library.dealt")}</Chip>}
      <Chip icon={Clock}>{t("library.minutes", { minutes: game.estimatedMinutes })}</Chip>
      {players.min === 1 && (
        <Chip icon={players.max > 1 ? Users : User}>
          {t(players.max > 1 ? "library.team" : "library.solo")}
        </Chip>
      )}
      {game.seats.length > 2 && (
        <Chip icon={Users}>
          {t(players.min < players.max ? "library.players" : "library.exactly", { ...players })}
        </Chip>
      )}
      <Chip
        role="img"
        aria-label={t("library.difficultyOf", { name, difficulty })}
        title={name}
        className="gap-0.75!"
      >
        {DIFFICULTIES.map((step) => (
          <Key key={step} className={step <= difficulty ? "h-4.5 text-primary-ink" : "h-4.5 opacity-25"} />
        ))}
      </Chip>
      {difficulty === NIGHTMARE && (
        <Chip tone="bad" icon={Skull}>
          {name}
        </Chip>
      )}
    </div>
  );
}
