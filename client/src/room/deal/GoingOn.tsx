// One player's tap takes every device to the next room. The finished one stays open to go back to.
import { ArrowRight, Undo2, X } from "lucide-react";
import { useEffect, useState } from "react";
import { noteNextRoom } from "../../admin/testRooms";
import type { Admission } from "../../api/room";
import { api, asRefusal, explain } from "../../app/http";
import { useAttempt } from "../../app/useApi";
import { Button, cx, IconButton, toast } from "../../ui";
import { tabStorage } from "../../ui/storage";
import { hasCompany, useRoom } from "../context";
import { useEnterRoom } from "../seats";
import { useDealWords } from "./words";

const RETRY_MS = 2000;
const WAY_BACK_SHOWN_MS = 15_000;

/** The rooms whose own button has been tapped, and is waiting for its answer. */
const asking = new Set<string>();
/** The rooms to which another player's tap has just brought this tab. */
const broughtTo = new Set<string>();

function useGoingOn() {
  const { room, token } = useRoom();
  const enterRoom = useEnterRoom();
  const ask = () => api<Admission>(`rooms/${room.code}/next`, { method: "POST", token, timeoutMs: 60_000 });
  const enter = (next: Admission) => {
    tabStorage.write(`left.${room.code}`, true);
    noteNextRoom(room.code, next);
    enterRoom(next);
  };
  const goBack = (code: string) => {
    tabStorage.write(`left.${code}`, true);
    enterRoom({ code, playerToken: token });
  };
  return { ask, enter, goBack };
}

export function NextGame() {
  const { room } = useRoom();
  const { t } = useDealWords(room.game);
  const { ask, enter } = useGoingOn();
  const [busy, attempt] = useAttempt();
  if (!(room.policy.playersAdmit || room.policy.nextGame)) return null;
  const goOn = async () => {
    asking.add(room.code);
    enter(await ask().finally(() => asking.delete(room.code)));
  };
  return (
    <div className={cx("grid gap-1.5 text-center", room.nextRoom && "sticky bottom-3 z-20")}>
      <Button size="lg" icon={ArrowRight} disabled={busy} onClick={() => attempt(goOn)}>
        {t(room.nextRoom ? "deal.rejoin" : busy ? "deal.dealing" : "deal.next")}
      </Button>
      {hasCompany(room) && !room.nextRoom && <p className="text-muted text-sm">{t("deal.nextHelp")}</p>}
    </div>
  );
}

/** Goes where the table has gone, once, and on arriving offers the way back. */
export function FollowTable() {
  const { room } = useRoom();
  const { t } = useDealWords(room.game);
  const { ask, enter } = useGoingOn();
  const [tries, setTries] = useState(0);
  const [brought, setBrought] = useState(() => broughtTo.has(room.code));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a table goes on once
  useEffect(() => {
    if (!room.nextRoom || tabStorage.read(`left.${room.code}`)) return;
    let wanted = true;
    const retry = () => setTimeout(() => wanted && setTries(tries + 1), RETRY_MS);
    const arrive = (next: Admission) => {
      broughtTo.add(next.code);
      if (wanted) enter(next);
    };
    if (asking.has(room.code)) retry();
    else
      ask().then(arrive, (error) => {
        if (asRefusal(error).passing) retry();
        else toast(explain(asRefusal(error)), "bad");
      });
    return () => {
      wanted = false;
    };
  }, [room.nextRoom, tries]);
  useEffect(() => {
    broughtTo.delete(room.code);
    const timer = setTimeout(() => setBrought(false), WAY_BACK_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [room.code]);
  if (!brought || room.result) return null;
  return (
    <div
      role="status"
      className="fixed inset-x-2 top-[calc(var(--header)+0.5rem)] z-40 mx-auto grid max-w-sm animate-fade grid-cols-[1fr_auto] items-center gap-x-2 rounded-2xl border border-primary-ink/60 bg-raised p-3 pt-1 shadow-2xl shadow-black"
    >
      <p className="font-semibold text-sm">{t("deal.brought")}</p>
      <IconButton icon={X} label={t("deal.stay")} className="-mr-2" onClick={() => setBrought(false)} />
      <div className="col-span-2 grid">
        <LastGame />
      </div>
    </div>
  );
}

export function LastGame() {
  const { game, lastRoom } = useRoom().room;
  const { t } = useDealWords(game);
  const { goBack } = useGoingOn();
  if (!lastRoom) return null;
  return (
    <Button variant="secondary" size="sm" icon={Undo2} onClick={() => goBack(lastRoom)}>
      {t("deal.last")}
    </Button>
  );
}
