import { ArrowRight } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { GameCard } from "../../api/room";
import { themeStyle } from "../../ui";
import { Cover } from "./Cover";

/** Above the library: the mystery that is dealt afresh, and so is never used up. */
export function Featured({ games }: { games: GameCard[] }) {
  const { t } = useTranslation();
  const game = games.find(({ dealt, category }) => dealt && category === "murder-mystery");
  if (!game) return null;
  return (
    <Link
      to={`/game/${encodeURIComponent(game.id)}`}
      data-testid="featured"
      style={themeStyle(game.theme)}
      className="mb-6 flex items-center gap-3 overflow-hidden rounded-2xl border border-primary-ink/60 bg-surface pr-3 text-ink shadow-card transition hover:border-primary-ink sm:gap-6 sm:pr-6"
    >
      <Cover game={game} className="w-24 shrink-0 self-stretch sm:w-64" />
      <span className="min-w-0 flex-1 py-3 *:block">
        <span className="eyebrow text-primary-ink">{t("library.dealt")}</span>
        <span className="font-heading font-semibold text-xl sm:text-3xl">{game.title}</span>
        <span className="text-muted max-sm:text-sm">{game.tagline}</span>
        <span className="font-semibold text-sm">{t("library.players", { ...game.players })}</span>
      </span>
      <ArrowRight aria-hidden className="size-6 shrink-0 text-primary-ink max-sm:hidden" />
    </Link>
  );
}
