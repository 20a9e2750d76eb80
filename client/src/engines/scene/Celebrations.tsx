import { ArrowRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ItemView, LevelView, PlaceView } from "./api";
import { Button } from "./Button";
import { useTools } from "./context";
import { useFocusOnShow } from "./hooks";

/** Holds up whatever has been picked up since the room was drawn. Each plays once, as it joins the list. */
export function Found({ items }: { items: ItemView[] }) {
  const { art } = useTools();
  const [atFirst] = useState(() => new Set(items.map((item) => item.id)));
  return (
    <div className="sc-moment" aria-hidden>
      {items
        .filter((item) => !atFirst.has(item.id))
        .map((item) => (
          <div key={item.id} className="sc-found">
            <img src={art(item.art)} alt="" />
            <span>{item.name}</span>
          </div>
        ))}
    </div>
  );
}

export function LockOpened() {
  return (
    <div className="sc-moment" aria-hidden>
      <svg className="sc-sprung" viewBox="0 0 100 100" aria-hidden>
        <circle className="sc-sprung-ring" cx="50" cy="54" r="44" />
        <path className="sc-sprung-shackle" d="M37 52V36a13 13 0 0 1 26 0v22" />
        <rect x="28" y="48" width="44" height="34" rx="6" fill="#e0b45c" stroke="#6b4a17" strokeWidth="2" />
        <path d="M50 57a5 5 0 0 1 3 9l1 8h-8l1-8a5 5 0 0 1 3-9z" fill="#3a2810" />
      </svg>
    </div>
  );
}

/** A door that swings open on daylight, over a few words and the way on. */
export function OpenDoorCard({ title, children }: { title: string; children: ReactNode }) {
  const card = useFocusOnShow<HTMLDivElement>();
  return (
    <div className="sc-win">
      <div ref={card} className="sc-win-card" role="dialog" aria-label={title} tabIndex={-1}>
        <div className="sc-doorway" aria-hidden>
          <i />
          <i />
        </div>
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}

export function WinCard({ levels, place }: { levels: LevelView[]; place: PlaceView }) {
  const { t, act, finish } = useTools();
  const next = levels.find((level) => level.status === "open");
  return (
    <OpenDoorCard title={t("win.title", { level: place.title })}>
      {place.outro && <p className="sc-words">{place.outro}</p>}
      <Button primary onClick={() => (next ? act({ type: "scene:enter", levelId: next.id }) : finish())}>
        {next ? t("win.next", { level: next.title }) : t("win.finish")} <ArrowRight aria-hidden />
      </Button>
      {next && <Button onClick={() => act({ type: "scene:enter" })}>{t("menu.title")}</Button>}
    </OpenDoorCard>
  );
}
