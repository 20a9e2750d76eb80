import { Check, Copy, Share2 } from "lucide-react";
import { useRef, useState } from "react";
import type { Links } from "../../api/room";
import { useApi } from "../../app/useApi";
import { announce, appUrl, Button, formatTime, Panel } from "../../ui";
import { useRoom } from "../context";
import { copySelected } from "../Links";
import { linkTo } from "./links";
import { useDealWords } from "./words";

/** A few lines that give nothing away, and a link to the same deal. */
export function ShareResult() {
  const { room, engine, token } = useRoom();
  const { t, nameOf } = useDealWords(room.game);
  const box = useRef<HTMLParagraphElement>(null);
  const [copied, setCopied] = useState(false);
  // The server knows the address by which others can reach it.
  const links = useApi<Links>(`rooms/${room.code}/links?base=${encodeURIComponent(appUrl(""))}`, token).data;
  const { result, deal, game, play } = room;
  if (!result || !deal || result.number === null) return null;

  const seats = room.seats.length;
  const root = links?.join.url.replace(/join\/\w+$/, "") ?? appUrl("");
  const text = [
    `${game.title} · ${nameOf(deal)} · ${t("library.exactly", { max: seats })}`,
    t(`deal.verdict.${result.verdict === "won" ? "won" : "other"}`, { time: formatTime(result.timeMs) }),
    ...((play && engine.shareLines?.(play, room, t)) ?? []),
    linkTo(root, game.id, { number: result.number, seats, level: deal.level }),
  ].join("\n");
  const copy = async () => {
    if (box.current) getSelection()?.selectAllChildren(box.current);
    const done = await copySelected(text);
    setCopied(done);
    if (done) announce(t("link.copied"));
  };
  // The promise rejects when the player closes the share sheet.
  const share = () => navigator.share({ text }).catch(() => {});
  const sheet = "share" in navigator;
  return (
    <Panel as="section" className="grid grid-cols-1 gap-3">
      <div>
        <h2 data-testid="deal-number" className="font-heading font-semibold text-xl lining-nums">
          {t("deal.number", { number: result.number })}
        </h2>
        <p className="text-muted text-sm">{t(deal.chosen ? "deal.unranked" : "deal.shareHelp")}</p>
      </div>
      <p
        ref={box}
        data-testid="share-text"
        className="wrap-anywhere whitespace-pre-line rounded-xl bg-sunken p-3 text-sm"
      >
        {text}
      </p>
      <div className="flex gap-2 *:flex-1">
        {sheet && (
          <Button variant="secondary" icon={Share2} onClick={share}>
            {t("link.share")}
          </Button>
        )}
        <Button variant="secondary" icon={copied ? Check : Copy} onClick={copy}>
          {t(copied ? "link.copied" : sheet ? "link.copy" : "deal.copyToShare")}
        </Button>
      </div>
    </Panel>
  );
}
