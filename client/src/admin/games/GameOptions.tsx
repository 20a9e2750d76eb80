import { CloudOff, Download, KeyRound, Languages, Package, Trash2, Undo2 } from "lucide-react";
import { useState } from "react";
import type { GameSettings, Listing } from "../../api/admin";
import { useAttempt } from "../../app/useApi";
import { isLevel } from "../../engines/registry";
import { Button, ButtonLink, Confirm, Dialog, Switch, toast } from "../../ui";
import { adminChange } from "../api";
import { languageName } from "../format";
import { PrivateLink } from "./PrivateLink";

const MINOR = { variant: "secondary", size: "sm" } as const;

export function changeGame(id: string, body: GameSettings): Promise<unknown> {
  return adminChange(`games/${id}`, { method: "PATCH", body });
}

/** A row's settings, and what is done to it less often. */
export function GameOptions({ game, onClose }: { game: Listing; onClose: () => void }) {
  const { card, mine, owner, languages } = game;
  const changeable = mine || !owner;
  const reverts = game.origin === "edited";
  const [busy, attempt] = useAttempt();
  const [removing, setRemoving] = useState(false);
  const change = (settings: GameSettings) => attempt(() => changeGame(card.id, settings));
  const remove = async () => {
    await adminChange(`games/${card.id}`, { method: "DELETE" });
    toast(reverts ? `${card.id} is the shipped level again.` : `Deleted ${card.title}.`);
  };

  if (removing) {
    const loss = reverts
      ? "Your changes go, in every language, and pupils get the shipped level again."
      : `It goes for good${isLevel(card) ? ", with its answers, its other languages and its leaderboard" : ""}.`;
    return (
      <Confirm
        open
        danger
        title={`${reverts ? "Revert" : "Delete"} ${card.title}?`}
        description={`${loss} Anyone who is playing it can finish.`}
        confirmLabel={reverts ? "Revert" : "Delete"}
        onConfirm={() => attempt(remove)}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog open title={card.title} description={card.tagline} onClose={onClose}>
      <div aria-busy={busy} className="grid grid-cols-1 gap-4">
        <Switch
          label="Lessons only"
          hint={
            changeable
              ? "Pupils cannot open it alone, between lessons either."
              : `Only ${owner} can change this.`
          }
          checked={game.lessonOnly}
          disabled={!changeable}
          onChange={(lessonOnly) => change({ lessonOnly })}
        />
        {mine && (
          <Switch
            label="Private"
            hint="It opens only from its link, or in your lessons. Other teachers cannot see it."
            checked={game.private}
            onChange={(checked) => change({ private: checked })}
          />
        )}
        {game.link && <PrivateLink key={game.link} game={game} />}
        <div className="grid grid-cols-1 gap-2 border-line border-t pt-4">
          <ButtonLink to={`/admin/answers/${card.id}`} {...MINOR} icon={KeyRound}>
            Answer key
          </ButtonLink>
          {changeable &&
            languages.length > 1 &&
            languages
              .filter((tag) => tag !== "en")
              .map((tag) => (
                <ButtonLink key={tag} to={`/admin/editor/${card.id}.${tag}`} {...MINOR} icon={Languages}>
                  Edit the {languageName(tag)} version
                </ButtonLink>
              ))}
          {isLevel(card) && (
            <ButtonLink download to={`/api/admin/levels/${card.id}/bundle`} {...MINOR} icon={Package}>
              Download a bundle
            </ButtonLink>
          )}
          {!isLevel(card) && mine && (
            <ButtonLink download to={`/api/admin/games/${card.id}/file`} {...MINOR} icon={Download}>
              Download its YAML
            </ButtonLink>
          )}
          {!isLevel(card) && mine && game.status !== "unpublished" && (
            <Button {...MINOR} icon={CloudOff} onClick={() => change({ published: false })}>
              Unpublish
            </Button>
          )}
          {mine && (
            <Button
              size="sm"
              variant="danger"
              icon={reverts ? Undo2 : Trash2}
              onClick={() => setRemoving(true)}
            >
              {reverts ? "Revert to the shipped level" : "Delete"}
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
