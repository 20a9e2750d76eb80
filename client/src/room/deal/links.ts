import type { GameCard } from "../../api/room";
import { sizesOf } from "../size";

export const LEVELS = [1, 2, 3];
export const USUAL_LEVEL = 2;

export interface LinkedDeal {
  number: number;
  seats: number;
  level: number;
}

export function linkTo(root: string, gameId: string, { number, seats, level }: LinkedDeal): string {
  return `${root}game/${encodeURIComponent(gameId)}?number=${number}&seats=${seats}&level=${level}`;
}

/** The deal that a game's address names, unless a part of it is out of range. */
export function linkedDeal(search: URLSearchParams, game: GameCard): LinkedDeal | null {
  const sizes = sizesOf(game);
  const number = search.get("number") ?? "";
  const seats = Number(search.get("seats") ?? sizes[0]);
  const level = Number(search.get("level") ?? USUAL_LEVEL);
  const whole = /^\d{1,15}$/.test(number) && sizes.includes(seats) && LEVELS.includes(level);
  return whole ? { number: Number(number), seats, level } : null;
}
