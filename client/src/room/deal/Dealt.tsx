import { lazy, Suspense } from "react";
import { useRoom } from "../context";
import type { Place } from "./parts";

const Part = lazy(() => import("./parts"));

/** What a dealt game adds at one place in a room. No other game fetches it. */
export function Dealt({ at }: { at: Place }) {
  if (!useRoom().room.deal) return null;
  return (
    <Suspense>
      <Part at={at} />
    </Suspense>
  );
}
