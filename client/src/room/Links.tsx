import { Check, Copy, QrCode, Share2, TriangleAlert } from "lucide-react";
import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Link, Links } from "../api/room";
import { explain } from "../app/http";
import { useApi } from "../app/useApi";
import { LessonSeat } from "../lesson/LessonSeat";
import { announce, appUrl, Button, cx, Spinner, useMedia } from "../ui";
import { useRoom } from "./context";

/** The invite for the others, or the private link that opens this seat on another device. */
export function RoomLink({ kind }: { kind: "join" | "seat" }) {
  const { room, token } = useRoom();
  const { t } = useTranslation();
  const path = `rooms/${room.code}/links?base=${encodeURIComponent(appUrl(""))}`;
  const { data, error, reload } = useApi<Links>(path, token);
  if (error) {
    return (
      <div className="grid gap-2 text-muted text-sm">
        {explain(error)}
        <Button variant="secondary" size="sm" onClick={reload}>
          {t("trouble.retry")}
        </Button>
      </div>
    );
  }
  if (!data) return <Spinner className="min-h-24" />;
  return (
    <div className="grid gap-3">
      <Shareable link={data[kind]} label={t(`link.${kind}`)} />
      {data.reach === "network" && <p className="text-muted text-sm">{t("link.network")}</p>}
      {data.reach === "this-device" && (
        <p className="flex gap-2 text-left text-muted text-sm">
          <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0 text-primary-ink" />
          <span>
            {t("link.thisDevice")} <code className="whitespace-nowrap text-ink">twokeys serve --lan</code>.{" "}
            {t("link.inDocker")} <code className="text-ink">TWOKEYS_PUBLIC_URL</code>.
          </span>
        </p>
      )}
    </div>
  );
}

/** Plain HTTP has no clipboard, but still has the old command. Failing both, the text is left selected. */
export function copySelected(text: string): Promise<boolean> {
  return (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
}

export function Shareable({ link, label }: { link: Link; label: string }) {
  const { t } = useTranslation();
  const box = useRef<HTMLInputElement>(null);
  const roomy = useMedia("(min-width: 40rem)");
  const [qr, setQr] = useState(false);
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    box.current?.select();
    const done = await copySelected(link.url);
    setCopied(done);
    if (done) announce(t("link.copied"));
  };
  // The promise rejects when the player closes the share sheet.
  const share = () => navigator.share({ url: link.url }).catch(() => {});
  return (
    <div className="flex flex-col items-center gap-3 sm:flex-row">
      <div className="grid w-full min-w-0 gap-2">
        <input
          ref={box}
          readOnly
          inputMode="none"
          aria-label={label}
          value={link.url}
          onFocus={(event) => event.target.select()}
          className="field min-h-11 truncate text-muted"
        />
        <div className="flex flex-wrap gap-2 *:flex-auto">
          {"share" in navigator && (
            <Button variant="secondary" size="sm" icon={Share2} onClick={share}>
              {t("link.share")}
            </Button>
          )}
          <Button variant="secondary" size="sm" icon={copied ? Check : Copy} onClick={copy}>
            {t(copied ? "link.copied" : "link.copy")}
          </Button>
          {!roomy && (
            <Button variant="secondary" size="sm" icon={QrCode} aria-expanded={qr} onClick={() => setQr(!qr)}>
              {t("link.qr")}
            </Button>
          )}
        </div>
      </div>
      {(qr || roomy) && (
        <img
          src={link.qr}
          onLoad={({ currentTarget }) => qr && currentTarget.scrollIntoView({ block: "center" })}
          alt={t("link.qrOf", { label })}
          className={cx("shrink-0 animate-fade rounded-xl", roomy ? "size-36" : "size-52")}
        />
      )}
    </div>
  );
}

export function RejoinWord() {
  const { room } = useRoom();
  const { t } = useTranslation();
  return (
    <div>
      <h3 className="flex flex-wrap items-baseline justify-between gap-x-3 font-semibold">
        {t("word.label")}
        <span data-testid="rejoin-word" className="select-all font-mono text-lg text-primary-ink">
          {room.word}
        </span>
      </h3>
      <p className="text-muted text-sm">{t("word.keep", { code: room.code })}</p>
    </div>
  );
}

export function PrivateLink() {
  const { t } = useTranslation();
  if (!useRoom().room.policy.playersAdmit) return <LessonSeat />;
  return (
    <section className="grid gap-3 text-left">
      <RejoinWord />
      <div>
        <h3 className="font-semibold">{t("link.seat")}</h3>
        <p className="text-muted text-sm">{t("link.seatHelp")}</p>
      </div>
      <RoomLink kind="seat" />
    </section>
  );
}
