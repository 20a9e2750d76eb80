import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameCard } from "../api/room";
import { cx, Markdown } from "../ui";
import { Cover } from "./library/Cover";
import { Facts } from "./library/Facts";
import { Page } from "./Page";

interface GameSpreadProps {
  game: GameCard;
  eyebrow?: string;
  /** The player has met the game already, so on a phone the cover makes way for the controls. */
  brief?: boolean;
  /** Reading matter: under the cover on a laptop, and last on a phone. */
  more?: ReactNode;
  /** The way on, which stays in sight. */
  dock?: ReactNode;
  children: ReactNode;
}

/** A game's cover and title beside whatever comes before play: its options, its door or its lobby. */
export function GameSpread({ game, eyebrow, brief, more, dock, children }: GameSpreadProps) {
  return (
    <Page title={game.title}>
      <div className="flex min-h-[calc(100dvh-4rem)] animate-fade flex-col lg:grid lg:grid-cols-2 lg:items-start lg:gap-14 lg:pt-6">
        <div className="contents min-w-0 lg:block lg:pb-10">
          <div className="max-lg:mask-b-from-55% max-lg:-mx-4 max-lg:-mb-2">
            <Cover
              game={game}
              className={cx(
                "w-full lg:aspect-8/5 lg:max-h-none lg:rounded-3xl lg:border lg:border-line lg:shadow-card",
                brief ? "aspect-5/2 max-h-56" : "aspect-8/5 max-h-80",
              )}
            />
          </div>
          <div className="order-1 flex-1 pb-6">{more}</div>
        </div>
        <div className="contents min-w-0 lg:block">
          <div className="relative grid grid-cols-1 gap-4">
            <div className="grid gap-2">
              {eyebrow && <p className="eyebrow text-primary-ink">{eyebrow}</p>}
              <h1 className="font-heading font-semibold text-3xl leading-tight lg:text-5xl">{game.title}</h1>
              <div className={cx("grid gap-3", brief && "hidden")}>
                <p className="text-lg text-muted">{game.tagline}</p>
                <Facts game={game} />
              </div>
            </div>
            {children}
          </div>
          {dock && (
            <div className="sticky bottom-0 z-20 order-2 bg-background px-4 py-3 max-lg:-mx-4 max-lg:border-line max-lg:border-t lg:-mx-4 lg:mt-1 lg:rounded-t-2xl lg:bg-transparent lg:backdrop-blur-xl">
              {dock}
            </div>
          )}
        </div>
      </div>
    </Page>
  );
}

export function Intro({ game }: { game: GameCard }) {
  const { t } = useTranslation();
  if (!game.intro) return null;
  return (
    <section className="mt-6">
      <h2 className="eyebrow mb-2 text-primary-ink">{t("lobby.story")}</h2>
      <Markdown className="text-[1.0625rem]">{game.intro}</Markdown>
    </section>
  );
}
