import { useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import type { JoinLesson, LessonKnock } from "../api/lessons";
import type { Admission, KnockStatus } from "../api/room";
import { api, asRefusal, explain } from "../app/http";
import { useAttempt } from "../app/useApi";
import { heldSeats, useEnterRoom } from "../room/seats";
import { useTabState } from "../ui";
import { tabStorage } from "../ui/storage";
import { heldLesson, holdLesson } from "./joinedLesson";

/** How often a pupil looks again for new teams, or for the answer to a knock. */
const LOOK_MS = 2000;

/** A team that takes its rejoin word, or a knock. */
export type Gate = Pick<JoinLesson, "team" | "seat">;

/** Every way from a lesson's page into a room. */
export function useEntering(code: string, lookAgain: () => void) {
  const { t } = useTranslation("lesson");
  const enterRoom = useEnterRoom();
  const [busy, attempt] = useAttempt();
  const knockKey = `lessonKnock.${code}`;
  const [knock, setKnock] = useTabState<LessonKnock>(knockKey);
  const [gate, setGate] = useState<Gate | null>(null);
  const [fault, setFault] = useState<string>();
  const [token, setToken] = useState(() => (heldLesson()?.code === code ? heldLesson()?.token : undefined));

  const enter = (admission: Admission) => {
    tabStorage.write(knockKey, null);
    holdLesson({ code, token: admission.playerToken });
    enterRoom(admission);
  };
  const trying = (work: () => Promise<unknown>) =>
    attempt(() => {
      setFault(undefined);
      return work().catch((error) => setFault(explain(asRefusal(error), "lesson")));
    });
  const knockAt = async (body: Gate) => setKnock(await api<LessonKnock>(`lessons/${code}/knocks`, { body }));
  const join = (body: JoinLesson) =>
    trying(async () => {
      try {
        enter(await api<Admission>(`lessons/${code}/join`, { body: { ...body, playerToken: token } }));
      } catch (error) {
        if (asRefusal(error).code !== "ask_teacher") throw error;
        // A latecomer to a game for two has no word to give.
        if (body.team) setGate({ team: body.team, seat: body.seat });
        else await knockAt({});
      }
    });

  const hear = async ({ code, knockToken }: LessonKnock, method?: "DELETE") => {
    const status = await api<KnockStatus>(`rooms/${code}/knock`, { token: knockToken, method }).then(
      ({ status }) => status,
      (error) => (asRefusal(error).code === "unknown_code" ? "refused" : "waiting"),
    );
    if (status === "allowed") enter({ code, playerToken: knockToken });
    if (status === "refused") setKnock(null);
    return status;
  };
  const look = useEffectEvent(async () => {
    if (!knock) return document.hidden || lookAgain();
    if (!busy && (await hear(knock)) === "refused") setFault(t("knock.refused"));
  });
  useEffect(() => {
    const timer = setInterval(() => look(), LOOK_MS);
    return () => clearInterval(timer);
  }, []);

  return {
    busy,
    fault,
    knock,
    gate,
    join,
    enter,
    /** The seat that this browser already holds in the lesson. */
    held: heldSeats().find((seat) => seat.token === token),
    /** For a second pupil on the same browser. */
    forgetHeld: () => setToken(undefined),
    showGate: (next: Gate | null) => {
      setFault(undefined);
      setGate(next);
    },
    knockAt: (at: Gate) => trying(() => knockAt(at)),
    withdraw: () => trying(async () => knock && hear(knock, "DELETE")),
  };
}

export type Entering = ReturnType<typeof useEntering>;
