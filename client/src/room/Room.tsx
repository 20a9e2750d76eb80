import { use, useCallback, useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { RoomView } from "../api/room";
import { explain } from "../app/http";
import { loadEngine } from "../engines/registry";
import { toast, useTheme } from "../ui";
import { roomScope, SavedStateScope } from "../ui/savedState";
import { useStore } from "../ui/store";
import { ConnectionStatus } from "./ConnectionStatus";
import type { Connection } from "./connection";
import { RoomContext, type Seated } from "./context";
import { Dealt } from "./deal/Dealt";
import { Events } from "./Events";
import { Knocks } from "./Knocks";
import { Lobby } from "./Lobby";
import { hiddenAtOnce } from "./outbox";
import { PlayFrame } from "./PlayFrame";
import { Results } from "./results/Results";
import { recordResult } from "./results/records";
import { rememberSeat } from "./seats";
import { useWakeLock } from "./useConnection";

/** These mean the same whichever chapter is showing, so they carry no step. */
const ROOM_ACTION = /^(room:|notepad:|ping$)/;

interface RoomProps {
  room: RoomView;
  connection: Connection;
  /** An author's trial, which the browser should not remember. */
  rehearsal?: boolean;
}

export function Room({ room: confirmed, connection, rehearsal }: RoomProps) {
  const { lost, waiting } = useStore(connection.line);
  const { language } = useTranslation().i18n;
  const engine = use(loadEngine(confirmed.game.engine));
  const room = useMemo(
    () => hiddenAtOnce(engine.inLanguage?.(confirmed, language) ?? confirmed, waiting),
    [engine, confirmed, language, waiting],
  );
  const { token, serverNow } = connection;
  const [onStage, setOnStage] = useState(room.phase !== "finished");
  useTheme(room.game.theme);
  useWakeLock(room.phase === "playing" || room.phase === "lobby");
  // biome-ignore lint/correctness/useExhaustiveDependencies: nothing else that is kept can change
  useEffect(() => {
    if (rehearsal) return;
    rememberSeat(token, room);
    recordResult(room);
  }, [token, room.seat, room.phase]);

  const send = useCallback<Seated["send"]>(
    async (action, options) => {
      const view = connection.line.get().view;
      const step = ROOM_ACTION.test(action.type) ? undefined : view?.play?.step;
      const sent = await connection.send({ step, ...action });
      // A stale action lost a race with another player's, and the screen already shows what happened.
      if (!sent.ok && !options?.quiet && !["stale", "left"].includes(sent.code))
        toast(explain(sent, view?.game.engine), "bad");
      return sent;
    },
    [connection],
  );
  const showResults = useCallback(() => setOnStage(false), []);

  const curtainCall = onStage && engine.curtainCall && room.play;
  return (
    <RoomContext value={{ room, engine, send, serverNow, token }}>
      <SavedStateScope value={roomScope(room.code, room.seat)}>
        {room.phase === "lobby" ? (
          <Lobby />
        ) : room.result && !curtainCall ? (
          <Results result={room.result} />
        ) : (
          <PlayFrame showResults={showResults} />
        )}
      </SavedStateScope>
      {!rehearsal && <Dealt at="room" />}
      <Events />
      <Knocks />
      <ConnectionStatus lost={lost} waiting={waiting} />
    </RoomContext>
  );
}
