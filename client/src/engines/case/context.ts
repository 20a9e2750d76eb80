import { createContext, use } from "react";
import { useTranslation } from "react-i18next";
import { useRoleName } from "../../ui";
import type { EngineProps } from "../engine";
import type { CaseAction, CaseView } from "./api";

export type CaseProps = EngineProps<CaseView, CaseAction>;
export type Viewed = Pick<CaseProps, "play" | "room">;

export type OpenSheet =
  | { name: "show"; line: string }
  | { name: "search"; room?: string; place?: string }
  | { name: "pencil"; suspect: string; time: number }
  | { name: "accuse" | "hints" | "help" };

interface Moves {
  send: CaseProps["send"];
  /** Null closes it. */
  open: (sheet: OpenSheet | null) => void;
}

export const CaseContext = createContext<Viewed | null>(null);
export const MovesContext = createContext<Moves | null>(null);

function present<T>(value: T | null | undefined, what: string): T {
  if (!value) throw new Error(`This case has no ${what}.`);
  return value;
}

export function useCase() {
  const { play, room } = present(use(CaseContext), "view");
  const { t, i18n } = useTranslation("case");
  const roleName = useRoleName(room.game);
  const withId = <T extends { id: string }>(all: T[], id: string) =>
    present(
      all.find((each) => each.id === id),
      id,
    );
  return {
    play,
    room,
    t,
    roleName,
    listed: (names: string[]) => new Intl.ListFormat(i18n.language).format(names),
    suspectOf: (id: string) => withId(play.suspects, id),
    roomOf: (id: string) => withId(play.rooms, id),
    mine: (held: { seat: string }) => held.seat === room.seat,
  };
}

export function useMoves(): Moves {
  return present(use(MovesContext), "table");
}
