import { ChevronDown, Gavel, type LucideIcon, WifiOff } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { announce, Button, Confirm, cx, useOnChange } from "../../../ui";
import type { DealOut, Figure } from "../api";
import { useCase, useMoves } from "../context";
import { Portrait } from "../parts";
import { liesLeft, pressedLines } from "../reading";

interface Item {
  key: string;
  picture: ReactNode;
  label: string;
  text: string;
  button: string;
  /** It is more likely to be somebody else's move. */
  quiet?: boolean;
  act: () => void;
}

const face = (of: Figure) => <Portrait of={of} className="w-9" />;
const sign = (Icon: LucideIcon) => <Icon aria-hidden className="mx-1.5 size-6 shrink-0 text-primary-ink" />;

function useItems(offerDealOut: (seat: Absent) => void): Item[] {
  const { play, room, t, mine, roleName, suspectOf, listed } = useCase();
  const { open } = useMoves();
  const { proposal, agreed, candles } = play;
  const accuse = () => open({ name: "accuse" });
  const items: Item[] = [];
  if (proposal) {
    const accused = suspectOf(proposal.who);
    const waiting = room.seats.filter(({ seat }) => !agreed.includes(seat) && !play.dealtOut.includes(seat));
    const quiet = agreed.includes(room.seat);
    items.push({
      key: `proposal ${Object.values(proposal)}`,
      picture: face(accused),
      label: t("pending.proposal", { name: accused.shortName }),
      text: t("accuse.waiting", { roles: listed(waiting.map(({ seat }) => roleName(seat))) }),
      button: t("pending.review"),
      quiet,
      act: accuse,
    });
  } else if (!candles || !(liesLeft(play) || play.leads.length)) {
    items.push({
      key: "accuse",
      picture: sign(Gavel),
      label: t("pending.time"),
      text: t(candles ? "pending.allBroken" : "pending.dark"),
      button: t("accuse.button"),
      act: accuse,
    });
  }
  if (candles) {
    const pressed = pressedLines(play).map(({ suspect, line }) => ({
      key: `line ${line.id}`,
      picture: face(suspect),
      label: t(mine(suspect) ? "pending.youPress" : "pending.pressed", {
        role: roleName(suspect.seat),
        name: suspect.shortName,
      }),
      text: `“${line.text}”`,
      button: t("pending.show"),
      quiet: mine(suspect),
      act: () => open({ name: "show", line: line.id }),
    }));
    const leads = play.leads.map(({ suspect, sense }) => ({
      key: `lead ${suspect}`,
      picture: face(suspectOf(suspect)),
      label: t("pending.lead", { name: suspectOf(suspect).shortName }),
      text: `“…${sense}”`,
      button: t("pending.search"),
      act: () => open({ name: "search" }),
    }));
    items.push(...pressed.filter(({ quiet }) => !quiet), ...leads, ...pressed.filter(({ quiet }) => quiet));
  }
  for (const { seat, online } of room.couch ? [] : room.seats) {
    if (online || seat === "team" || seat === room.seat || play.dealtOut.includes(seat)) continue;
    items.push({
      key: `away ${seat}`,
      picture: sign(WifiOff),
      label: t("away.label", { role: roleName(seat) }),
      text: t("away.text"),
      button: t("away.button"),
      quiet: true,
      act: () => offerDealOut(seat),
    });
  }
  return items;
}

type Absent = DealOut["seat"];

/** Whatever wants this seat's thought, whichever tab is open. */
export function Pending() {
  const { t, roleName } = useCase();
  const { send } = useMoves();
  const [absent, setAbsent] = useState<Absent | null>(null);
  const [folded, setFolded] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  const items = useItems(setAbsent);
  useOnChange(items.map(({ key }) => key).join("\n"), (before) => {
    const fresh = items.filter(({ key, quiet }) => !quiet && !before.split("\n").includes(key));
    for (const { label, text } of fresh) announce(`${label}: ${text}`);
    if (!fresh[0]) return;
    setFolded(false);
    const row = list.current?.children[items.indexOf(fresh[0])];
    if (row instanceof HTMLElement) list.current?.scrollTo(0, row.offsetTop);
  });
  return (
    <>
      {items.length > 0 && (
        <section data-testid="pending" aria-label={t("pending.title")} className="case-pending">
          <button
            type="button"
            aria-expanded={!folded}
            className={cx(
              "eyebrow flex w-full items-center gap-2 px-3 text-primary-ink",
              folded ? "h-11" : "h-7",
            )}
            onClick={() => setFolded(!folded)}
          >
            {t("pending.title")}
            <span className="rounded-full bg-primary px-1.5 text-on-primary tracking-normal">
              {items.length}
            </span>
            <ChevronDown aria-hidden className={cx("ml-auto size-4 transition", folded && "rotate-180")} />
          </button>
          <ul ref={list} hidden={folded} className="relative">
            {items.map(({ key, picture, label, text, button, quiet, act }, n) => (
              <li key={key} data-pending={key} className="flex animate-fade items-center gap-2.5 px-3 py-1">
                {picture}
                <p
                  id={`case-pending-${n}`}
                  className={cx("min-w-0 flex-1 text-sm leading-tight", quiet && "max-lg:line-clamp-3")}
                >
                  <span className="block text-muted text-xs">{label}</span> {text}
                </p>
                <Button
                  size="sm"
                  variant={quiet ? "secondary" : "primary"}
                  aria-describedby={`case-pending-${n}`}
                  className="max-w-24 shrink-0 px-2.5!"
                  onClick={act}
                >
                  {button}
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {absent && (
        <Confirm
          open
          onClose={() => setAbsent(null)}
          title={t("away.title", { role: roleName(absent) })}
          description={t("away.confirmText")}
          confirmLabel={t("away.confirm")}
          onConfirm={() => send({ type: "case:dealOut", seat: absent })}
        />
      )}
    </>
  );
}
