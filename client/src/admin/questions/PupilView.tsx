// biome-ignore-all lint/suspicious/noArrayIndexKey: answers are only drawn here, and two may be the same
import { ArrowRight, Check } from "lucide-react";
import type { ReactNode } from "react";
import { cx } from "../../ui";
import type { Item } from "./items";

const TILES = "grid grid-cols-1 gap-2 sm:grid-cols-2";

/** A question as it is asked, with its right answers ticked. All its text is plain. */
export function PupilView({ item, language }: { item: Item; language: string }) {
  return (
    <div lang={language} className="grid grid-cols-1 gap-3 whitespace-pre-wrap">
      <h3 dir="auto" className="font-semibold text-lg [text-wrap:wrap]">
        {item.prompt.trim() ? item.prompt : "…"}
      </h3>
      <Answers item={item} />
      {item.explanation && (
        <p dir="auto" className="border-line border-l-2 pl-3 text-muted text-sm">
          {item.explanation}
        </p>
      )}
    </div>
  );
}

function Answers({ item }: { item: Item }) {
  const tiles = (texts: string[], right: boolean) =>
    texts.map(
      (text, at) =>
        text.trim() && (
          <Tile key={at} right={right}>
            {text}
          </Tile>
        ),
    );
  switch (item.kind) {
    case "choice":
    case "multi":
      return (
        <div className={TILES}>
          {item.options.map(
            ({ text, right }, at) =>
              text.trim() && (
                <Tile key={at} right={right}>
                  {text}
                </Tile>
              ),
          )}
        </div>
      );
    case "truefalse":
      return (
        <div lang="en" className={TILES}>
          <Tile right={item.truth === "true"}>True</Tile>
          <Tile right={item.truth === "false"}>False</Tile>
        </div>
      );
    case "text":
      return <div className="flex flex-wrap gap-2">{tiles(item.spellings, true)}</div>;
    case "number":
      return (
        <div className="flex">
          {tiles([item.tolerance.trim() ? `${item.value} ± ${item.tolerance}` : item.value], true)}
        </div>
      );
    case "match":
      return (
        <div className="grid grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)] items-center gap-2">
          {item.pairs.map(([left, right], at) => (
            <div key={at} className="contents">
              <Tile>{left}</Tile>
              <ArrowRight aria-hidden className="size-4 text-muted" />
              <Tile right>{right}</Tile>
            </div>
          ))}
          <div className="col-start-3 grid grid-cols-1 gap-2 empty:hidden">{tiles(item.spares, false)}</div>
        </div>
      );
    case "order":
      return (
        <div className="grid grid-cols-1 gap-2">
          {tiles(
            item.steps.filter((step) => step.trim()).map((step, at) => `${at + 1}. ${step}`),
            true,
          )}
        </div>
      );
  }
}

function Tile({ right, children }: { right?: boolean; children: ReactNode }) {
  return (
    <p
      className={cx(
        "flex min-w-0 gap-2 rounded-xl border px-3 py-2",
        right ? "border-good/70 bg-good/10" : "border-line bg-sunken",
      )}
    >
      {right && <Check role="img" aria-label="Right:" className="mt-0.5 size-5 shrink-0 text-good" />}
      <span dir="auto" className="min-w-0">
        {children}
      </span>
    </p>
  );
}
