import { createContext, use } from "react";
import { useTranslation } from "react-i18next";
import type { Pass } from "../../api/room";
import { useRoleName, useSavedState } from "../../ui";
import type { EngineProps } from "../engine";
import { otherSeat } from "../pairs";
import type { DefuseAction, DefuseView } from "./api";

export type Action = DefuseAction | Pass;
export type DefuseProps = EngineProps<DefuseView, Action>;

export const DefuseContext = createContext<DefuseProps | null>(null);

/** The view and `send`, with the engine's strings and the partner's name. */
export function useDefuse() {
  const props = use(DefuseContext);
  if (!props) throw new Error("A part of the defuse game was drawn outside DefusePlay.");
  const { t } = useTranslation("defuse");
  const roleName = useRoleName(props.room.game);
  return { ...props, t, partner: roleName(otherSeat(props.room.seat)) };
}

/** One seat's working, such as where a wheel was left. It starts afresh with each device. */
export function useWorking<T>(name: string, empty: T): [T, (value: T) => void] {
  const { play } = useDefuse();
  return useSavedState(`${play.device?.number ?? play.devicesEnded} ${name}`, empty);
}

/** Gives each item its place, for lists whose order is their identity. */
export function placed<T>(items: readonly T[]): [T, number][] {
  return items.map((item, place) => [item, place]);
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}
