import { ChevronDown, ChevronUp, type LucideIcon } from "lucide-react";
import { type KeyboardEvent, type PointerEvent, useRef } from "react";
import type { Face } from "../api";
import { useTools } from "../context";
import { faceFor, Glyph, type HardwareProps, lettering, withPart, wrapped } from "./parts";

/** How far a finger drags a drum to move it by one face. */
const NOTCH_PX = 24;

/** A row of dials, or of wheels. */
export function Drums({ panel, setting, onChange }: HardwareProps) {
  const { t } = useTools();
  return (
    <div className="sc-drums" style={lettering([...panel.faces, ...panel.labels])}>
      {[...setting.entries()].map(([part, at]) => (
        <Drum
          key={part}
          round={panel.type === "dials"}
          name={panel.labels[part]?.alt ?? t(`lock.${panel.type}.part`, { number: part + 1 })}
          label={panel.labels[part]}
          faces={panel.faces}
          at={at}
          onTurn={(to) => onChange(withPart(setting, part, to))}
        />
      ))}
    </div>
  );
}

interface DrumProps {
  name: string;
  label?: Face;
  round?: boolean;
  faces: Face[];
  at: number;
  onTurn: (to: number) => void;
}

export function Drum({ name, label, round, faces, at, onTurn }: DrumProps) {
  const { t } = useTools();
  const grip = useRef<{ y: number; at: number } | null>(null);
  const turnTo = (to: number) => wrapped(to, faces.length) !== at && onTurn(wrapped(to, faces.length));

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const by = { ArrowUp: 1, ArrowDown: -1, PageUp: 5, PageDown: -5 }[event.key];
    const typed = faceFor(faces, event.key);
    const along = typed >= 0 ? 1 : { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!by && !along) return;
    event.preventDefault();
    if (by || typed >= 0) turnTo(by ? at + by : typed);
    const row = [
      ...(event.currentTarget.closest(".sc-drums")?.querySelectorAll<HTMLElement>(".sc-window") ?? []),
    ];
    if (along) row[row.indexOf(event.currentTarget) + along]?.focus();
  }

  function take(event: PointerEvent<HTMLElement>) {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { y: event.clientY, at };
  }

  function drag(event: PointerEvent) {
    if (grip.current) turnTo(grip.current.at + Math.round((event.clientY - grip.current.y) / NOTCH_PX));
  }

  const arrow = (words: string, Icon: LucideIcon, by: number) => (
    <button type="button" tabIndex={-1} aria-label={t(words, { name })} onClick={() => turnTo(at + by)}>
      <Icon aria-hidden />
    </button>
  );
  return (
    <div className="sc-drum">
      {label && (
        <span className="sc-label">
          <Glyph face={label} />
        </span>
      )}
      {arrow("lock.next", ChevronUp, 1)}
      <div
        className={round ? "sc-window sc-dial" : "sc-window sc-wheel"}
        role="spinbutton"
        tabIndex={0}
        aria-label={name}
        aria-valuemin={0}
        aria-valuemax={faces.length - 1}
        aria-valuenow={at}
        aria-valuetext={faces[at]?.alt}
        onKeyDown={onKeyDown}
        onPointerDown={take}
        onPointerMove={drag}
        onLostPointerCapture={() => {
          grip.current = null;
        }}
      >
        {round ? (
          <i style={{ rotate: `${(at * 360) / faces.length}deg` }} />
        ) : (
          <Glyph face={faces[wrapped(at + 1, faces.length)]} />
        )}
        <Glyph key={at} face={faces[at]} />
        {!round && <Glyph face={faces[wrapped(at - 1, faces.length)]} />}
      </div>
      {arrow("lock.previous", ChevronDown, -1)}
    </div>
  );
}
