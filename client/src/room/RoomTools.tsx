import { ArrowLeftRight, House, Menu, Pause, SmilePlus } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { Button, buttonClass, IconButton, Markdown, Sheet } from "../ui";
import { LanguagePicker } from "../ui/LanguagePicker";
import { hasCompany, othersIn, useRoom } from "./context";
import { Dealt } from "./deal/Dealt";
import { PrivateLink, RoomLink } from "./Links";
import { NotepadButton } from "./notepad/Notepad";

const PINGS = { wave: "👋", look: "🔍", idea: "💡", love: "❤️" } as const;

/** The header's buttons. A `bare` engine may place them itself. */
export function RoomTools() {
  const { room, send } = useRoom();
  const { t } = useTranslation();
  return (
    <div className="flex shrink-0 items-center">
      {room.couch && room.phase === "playing" && !room.covered && (
        <Button
          size="sm"
          icon={ArrowLeftRight}
          className="mx-1 min-w-11 px-2.5!"
          onClick={() => send({ type: "room:pass" })}
        >
          <span className="max-[22.5rem]:sr-only">{t("couch.pass")}</span>
        </Button>
      )}
      {hasCompany(room) && <PingButton />}
      {room.notepad && <NotepadButton />}
      <RoomMenu />
    </div>
  );
}

function PingButton() {
  const { send } = useRoom();
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!open) return;
    const stop = new AbortController();
    addEventListener(
      "pointerdown",
      ({ target }) => box.current?.contains(target as Node) || setOpen(false),
      stop,
    );
    addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false), stop);
    return () => stop.abort();
  }, [open]);
  return (
    <div ref={box} className="relative">
      <IconButton
        ref={button}
        icon={SmilePlus}
        label={t("ping.title")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      {open && (
        <div className="absolute top-full -right-11 mt-2 flex animate-fade rounded-full border border-line bg-raised p-1 shadow-2xl shadow-black">
          {Object.entries(PINGS).map(([name, emoji]) => (
            <button
              key={name}
              type="button"
              aria-label={t(`ping.${name}`)}
              className="size-12 rounded-full text-2xl transition hover:bg-ink/10"
              onClick={() => {
                setOpen(false);
                button.current?.focus();
                void send({ type: "ping", emoji });
              }}
            >
              {emoji}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function RoomMenu() {
  const { room, send } = useRoom();
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const pause = () => {
    setOpen(false);
    void send({ type: "room:pause" });
  };
  return (
    <>
      <IconButton icon={Menu} label={t("menu.title")} onClick={() => setOpen(true)} />
      <Sheet open={open} onClose={() => setOpen(false)} title={room.game.title}>
        <div className="grid grid-cols-1 gap-5">
          <div className="flex flex-wrap gap-2 *:flex-1 *:whitespace-nowrap">
            {room.phase === "playing" && room.policy.playersPause && (
              <Button icon={Pause} onClick={pause}>
                {t("pause.pause")}
              </Button>
            )}
            <Link to="/" className={buttonClass({ variant: "secondary" })}>
              <House aria-hidden className="size-[1.15em]" />
              {t("menu.leave")}
            </Link>
          </div>
          <Dealt at="menu" />
          <div className="-my-2 flex items-center justify-between text-muted text-sm">
            <p>{t("door.room", { code: room.code })}</p>
            <LanguagePicker />
          </div>
          {room.policy.playersAdmit && othersIn(room).some(({ online }) => !online) && (
            <section className="grid gap-3">
              <h3 className="font-semibold">{t("link.join")}</h3>
              <RoomLink kind="join" />
            </section>
          )}
          <PrivateLink />
          {room.game.intro && (
            <section>
              <h3 className="mb-1 font-semibold">{t("lobby.story")}</h3>
              <Markdown className="text-muted">{room.game.intro}</Markdown>
            </section>
          )}
        </div>
      </Sheet>
    </>
  );
}
