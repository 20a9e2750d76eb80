import type { GameCard } from "../../api/room";
import { artUrl, cx } from "../../ui";
import { Logo } from "../../ui/Logo";

/** A game's illustration, or the house's crossed keys for one that has none. Give it a shape. */
export function Cover({ game, className }: { game: Pick<GameCard, "cover">; className?: string }) {
  if (game.cover) {
    return (
      <img
        src={artUrl(game.cover)}
        alt=""
        loading="lazy"
        className={cx("bg-sunken object-cover", className)}
      />
    );
  }
  return (
    <div className={cx("relative bg-radial from-raised to-sunken", className)}>
      <Logo className="absolute inset-0 m-auto size-1/2" />
    </div>
  );
}
