import type { Listing } from "../../api/admin";
import type { LessonLink } from "../../api/lessons";
import { Shareable } from "../../room/Links";
import { appUrl, Spinner } from "../../ui";
import { useAdmin } from "../api";
import { Fault } from "../forms";

export function PrivateLink({ game }: { game: Listing }) {
  const { data, error } = useAdmin<LessonLink>(
    `games/${game.card.id}/link?base=${encodeURIComponent(appUrl(""))}`,
  );
  if (!data) return error ? <Fault>{error.message}</Fault> : <Spinner className="min-h-24" />;
  const notes = [
    game.status === "unpublished" && "It works once the game is published.",
    game.lessonOnly && "It works once Lessons only is off.",
    data.reach === "this-device" && "It opens only on this computer, until the server is started with --lan.",
    "Turning Private off ends this link.",
  ];
  return (
    <div className="grid gap-2">
      <Shareable link={data} label="Its link" />
      <p className="text-muted text-sm">{notes.filter(Boolean).join(" ")}</p>
    </div>
  );
}
