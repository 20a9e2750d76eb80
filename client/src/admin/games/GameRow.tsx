import { Ellipsis, EyeOff, GraduationCap, Link2, Lock, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Listing } from "../../api/admin";
import type { Admission } from "../../api/room";
import { Cover } from "../../app/library/Cover";
import { useAttempt } from "../../app/useApi";
import { isLevel } from "../../engines/registry";
import { useEnterRoom } from "../../room/seats";
import { Button, ButtonLink, Chip, IconButton } from "../../ui";
import { adminApi } from "../api";
import { languageName, listed, when } from "../format";
import { noteRoom } from "../testRooms";
import { GameOptions } from "./GameOptions";

export interface RowProps {
  game: Listing;
  /** Its whole category is. */
  hidden: boolean;
}

export const ROW_BUTTON = {
  size: "sm",
  variant: "ghost",
  className: "max-sm:px-2.5 max-sm:[&>svg]:hidden",
} as const;

/** One level or game. `children` are the buttons that only its kind has. */
export function GameRow({ game, hidden, children }: RowProps & { children?: ReactNode }) {
  const { card } = game;
  const enterRoom = useEnterRoom();
  const [busy, attempt] = useAttempt();
  const [open, setOpen] = useState(false);
  const play = async () =>
    enterRoom(noteRoom(await adminApi<Admission>(`games/${card.id}/play?couch=true`, { method: "POST" })));
  return (
    <li aria-label={card.title}>
      <div className="flex min-w-0 flex-1 basis-80 items-center gap-4">
        <Cover game={card} className="aspect-8/5 w-20 shrink-0 rounded-lg" />
        <div className="min-w-0">
          <h3 className="font-semibold">{card.title}</h3>
          <Details game={game} hidden={hidden} />
        </div>
      </div>
      <div className="flex flex-wrap items-center justify-between gap-x-1 max-sm:w-full">
        {children}
        <Button {...ROW_BUTTON} icon={Play} disabled={busy} onClick={() => attempt(play)}>
          {game.status === "published" ? "Play" : "Test play"}
        </Button>
        {game.status !== "unpublished" && (
          <ButtonLink to={`/admin/lessons/new?game=${card.id}`} {...ROW_BUTTON} icon={GraduationCap}>
            Teach
          </ButtonLink>
        )}
        {game.link && (
          <Button {...ROW_BUTTON} icon={Link2} onClick={() => setOpen(true)}>
            Link
          </Button>
        )}
        <IconButton icon={Ellipsis} label="More" onClick={() => setOpen(true)} />
      </div>
      {open && <GameOptions game={game} onClose={() => setOpen(false)} />}
    </li>
  );
}

function Details({ game, hidden }: RowProps) {
  const { t } = useTranslation(undefined, { lng: "en" });
  const { card, languages, owner, savedAt } = game;
  const facts = [
    !isLevel(card) && t(`category.${card.category}`),
    `${card.estimatedMinutes} min`,
    languages.some((tag) => tag !== "en") && listed(languages.map(languageName).sort()),
    owner && !game.mine && `${game.origin === "edited" ? "edited by" : "by"} ${owner}`,
    game.mine && savedAt && `saved ${when(savedAt)}`,
  ];
  return (
    <p className="mt-0.5 flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-sm">
      {isLevel(card) && <span className="min-w-0 font-mono font-semibold text-primary-ink">{card.id}</span>}
      <span className="min-w-0">{facts.filter(Boolean).join(" · ")}</span>
      {game.mine && game.origin === "edited" && <Chip tone="accent">Edited from the shipped one</Chip>}
      {game.status === "unpublished" && <Chip tone="primary">Not published</Chip>}
      {game.status === "changed" && <Chip tone="primary">Newer upload not published</Chip>}
      {game.private && game.mine && <Chip icon={Lock}>Private</Chip>}
      {(game.lessonOnly || hidden) && <Chip icon={EyeOff}>Lessons only</Chip>}
    </p>
  );
}
