import { Lightbulb, X } from "lucide-react";
import { useLayoutEffect, useRef } from "react";
import type { HintCard as Hint } from "./api";
import { Button, IconButton } from "./Button";
import { useTools } from "./context";

export function HintCard({ hint, rungs, onMore }: { hint: Hint; rungs: number; onMore: () => void }) {
  const { t, act } = useTools();
  const card = useRef<HTMLElement>(null);
  const rung = hint.rungs.length;
  useLayoutEffect(() => {
    const box = card.current;
    const [header, newest] = [box?.querySelector("header"), box?.querySelector<HTMLElement>("li:last-child")];
    if (!(rung && box && header && newest)) return;
    const watcher = new ResizeObserver(() => box.scrollTo(0, newest.offsetTop - header.offsetHeight));
    watcher.observe(box);
    return () => watcher.disconnect();
  }, [rung]);
  return (
    <section ref={card} className="sc-hint-card" aria-label={t("hint.ask")}>
      <header>
        <Lightbulb aria-hidden />
        <h2>{hint.title ?? t(`hint.${hint.kind}.title`)}</h2>
        {hint.kind === "beat" && <span>{t("hint.rung", { rung, rungs })}</span>}
        <IconButton icon={X} label={t("hint.hide")} onClick={() => act({ type: "scene:hideHint" })} />
      </header>
      {hint.kind === "beat" ? (
        <ol>
          {[...hint.rungs.entries()].map(([step, words]) => (
            <li key={step}>{words}</li>
          ))}
        </ol>
      ) : (
        <p>{hint.rungs[0] ?? t(`hint.${hint.kind}.text`)}</p>
      )}
      {hint.kind === "beat" && rung < rungs && (
        <Button onClick={onMore}>{t(rung === 1 ? "hint.more" : "hint.answer")}</Button>
      )}
    </section>
  );
}
