// An author's HTML, in a frame where nothing runs. The frame takes no clicks: our own buttons lie over it.
import { Flag } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { cx, Scroller } from "../../../../ui";

const HEAD = `<!doctype html><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src * data:">
<style>
  html { overflow: hidden; background: #fff; color: #1f2328; font: 16px/1.55 system-ui, sans-serif; }
  body { margin: 16px; overflow-wrap: break-word; }
  img { max-width: 100%; }
  a { color: #0b57d0; text-decoration: underline; }
</style>`;
const LEAST_HEIGHT = 120;
/** A slow picture holds back the frame's `load`, and the words can be flagged meanwhile. */
const WHILE_LOADING_MS = 150;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A part that can be flagged, a link, or both. It has a box for each line that it runs over. */
interface Spot {
  id: number;
  part?: string;
  address?: string;
  text: string;
  boxes: Box[];
}

function measure(frame: HTMLIFrameElement, width: number): Spot[] {
  const page = frame.contentDocument?.documentElement;
  if (!page) return [];
  Object.assign(frame.style, { width: `${width}px`, height: `${LEAST_HEIGHT}px` });
  frame.style.width = `${page.scrollWidth}px`;
  frame.style.height = `${page.scrollHeight}px`;
  return [...page.querySelectorAll<HTMLElement>("[data-hotspot], a[data-href]")].map((element, id) => ({
    id,
    part: element.closest<HTMLElement>("[data-hotspot]")?.dataset.hotspot,
    address: element.closest<HTMLElement>("a[data-href]")?.dataset.href,
    text: element.textContent.trim() || (element.querySelector("img") ?? element).getAttribute("alt") || "",
    boxes: [...element.getClientRects()]
      .filter((box) => box.width && box.height)
      .map(({ left, top, width, height }) => ({
        left: left - 3,
        top: top - 2,
        width: width + 6,
        height: height + 4,
      })),
  }));
}

interface LetterProps {
  html: string;
  title: string;
  flagged: string[];
  labelOf: (part: string) => string | null | undefined;
  onFlag: (part: string) => void;
  /** Told where the link that is pointed at, focused or tapped really goes. */
  onPoint: (address?: string) => void;
}

export function Letter({ html, title, flagged, labelOf, onFlag, onPoint }: LetterProps) {
  const sheet = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const [spots, setSpots] = useState<Spot[]>([]);
  useEffect(() => {
    const [outer, inner] = [sheet.current, frame.current];
    if (!outer || !inner) return;
    const update = () => setSpots(measure(inner, outer.clientWidth));
    const timer = setInterval(update, WHILE_LOADING_MS);
    const loaded = () => {
      clearInterval(timer);
      update();
    };
    inner.addEventListener("load", loaded);
    window.addEventListener("resize", update);
    // The width also changes when the dialog gains a scroll bar.
    const observer = new ResizeObserver(() => requestAnimationFrame(update));
    observer.observe(outer);
    return () => {
      clearInterval(timer);
      observer.disconnect();
      inner.removeEventListener("load", loaded);
      window.removeEventListener("resize", update);
    };
  }, []);

  return (
    <div ref={sheet} className="bg-white">
      <Scroller>
        <iframe
          ref={frame}
          title={title}
          // With no other permission, this only lets us measure it.
          sandbox="allow-same-origin"
          srcDoc={HEAD + html}
          tabIndex={-1}
          className="pointer-events-none w-full max-w-none"
        />
        {spots.map(({ id, part, address, text, boxes }) => {
          const [first] = boxes;
          const on = part !== undefined && flagged.includes(part);
          return (
            first && (
              <button
                key={id}
                type="button"
                data-part={part}
                aria-pressed={part === undefined ? undefined : on}
                aria-label={[part && labelOf(part), text].filter(Boolean).join(": ") || part || address}
                onPointerEnter={() => onPoint(address)}
                onFocus={() => onPoint(address)}
                onClick={() => {
                  onPoint(address);
                  if (part !== undefined) onFlag(part);
                }}
                style={first}
                className="group absolute rounded"
              >
                {boxes.map((box) => (
                  <span
                    key={`${box.left} ${box.top} ${box.width}`}
                    style={{ ...box, left: box.left - first.left, top: box.top - first.top }}
                    className={cx("absolute rounded", part !== undefined && marking(on))}
                  />
                ))}
                {on && <Flagged />}
              </button>
            )
          );
        })}
      </Scroller>
    </div>
  );
}

/** The look of a part, inside a `group` that is its button. */
export function marking(flagged: boolean): string {
  return flagged
    ? "bg-[#d92d20]/12 ring-2 ring-[#d92d20]"
    : "ring-[#0b57d0]/50 group-hover:bg-[#0b57d0]/8 group-hover:ring-2";
}

export function Flagged() {
  return (
    <span className="absolute -top-2.5 -right-2 grid size-5 animate-pop place-items-center rounded-full bg-[#d92d20] text-white">
      <Flag aria-hidden className="size-3 fill-current" />
    </span>
  );
}
