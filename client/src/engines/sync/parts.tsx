import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useRoom } from "../../room/context";
import { announce, cx, useRoleName } from "../../ui";
import type { EngineProps } from "../engine";
import { otherSeat } from "../pairs";
import type { QuestionView, SyncAction, SyncView } from "./api";

export type Action = SyncAction | { type: "room:pass" };
export type SyncProps = EngineProps<SyncView, Action>;
export const PAIR = ["A", "B"] as const;

/** The room, with the engine's strings and the players' names. */
export function useSync() {
  const { room } = useRoom();
  const { t } = useTranslation("sync");
  const roleName = useRoleName(room.game);
  return { room, t, roleName, partner: roleName(otherSeat(room.seat)) };
}

/** The heading of a new screen. It takes the focus from the button that has just gone. */
export function Heading({ className, children }: { className?: string; children: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    else announce(children);
  }, [children]);
  return (
    <h2 ref={heading} tabIndex={-1} className={cx("font-heading font-semibold outline-none", className)}>
      {children}
    </h2>
  );
}

/** The question, on its card, under whom it is about. */
export function Prompt({ prompt, subject, type }: Pick<QuestionView, "prompt" | "subject" | "type">) {
  const { room, t, roleName } = useSync();
  const about =
    subject && (subject === room.seat ? t("about.you") : t("about.them", { role: roleName(subject) }));
  return (
    <div className="sync-prompt" data-seat={subject}>
      <p className="sync-ribbon eyebrow">{about ?? t(`about.${type}`)}</p>
      <Heading className="text-[1.4rem] leading-snug sm:text-3xl">{prompt}</Heading>
    </div>
  );
}

/** The screen's buttons, kept under the thumb. */
export function Dock({ children }: { children: ReactNode }) {
  return <div className="sync-dock">{children}</div>;
}
