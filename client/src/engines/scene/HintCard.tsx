import { Lightbulb, X } from "lucide-react";
import { useLayoutEffect, useRef } from "react";
import type { HintCard as Hint } from "../../api/scene";
import { useTools } from "./context";

export function HintCard({ hint, rungs, onMore }: { hint: Hint; rungs: number; onMore: () => void }) {
  const { t, act } = useTools();
  const list = useRef<HTMLOListElement>(null);
  const rung = hint.rungs.length;
  useLayoutEffect(() => {
    if (rung > 1) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [rung]);
  return (
    <section className="sc-hint-card" aria-label={t("hint.ask")}>
      <header>
        <Lightbulb aria-hidden />
        <h2>{hint.title ?? t(`hint.${hint.kind}.title`)}</h2>
        {hint.kind === "beat" && <span>{t("hint.rung", { rung, rungs })}</span>}
        <button
          type="button"
          className="sc-button sc-icon"
          aria-label={t("hint.hide")}
          onClick={() => act({ type: "scene:hideHint" })}
        >
          <X aria-hidden />
        </button>
      </header>
      {hint.kind === "beat" ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so a keyboard must reach it
        <ol ref={list} tabIndex={0}>
          {[...hint.rungs.entries()].map(([step, words]) => (
            <li key={step}>{words}</li>
          ))}
        </ol>
      ) : (
        <p>{hint.rungs[0] ?? t(`hint.${hint.kind}.text`)}</p>
      )}
      {hint.kind === "beat" && rung < rungs && (
        <button type="button" className="sc-button" onClick={onMore}>
          {t(rung === 1 ? "hint.more" : "hint.answer")}
        </button>
      )}
    </section>
  );
}
