import { Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";

interface CardProps {
  seat: "A" | "B";
  caption: string;
  /** Its owner has yet to answer. */
  thinking?: boolean;
  /** What is on its face. With this, the card turns over. */
  children?: ReactNode;
}

export function Card({ seat, caption, thinking, children }: CardProps) {
  const Emblem = seat === "A" ? Sun : Moon;
  return (
    <figure className="sync-place" data-seat={seat} data-testid={`card-${seat}`}>
      <figcaption className="eyebrow">{caption}</figcaption>
      <div className="sync-card" data-state={children ? "turned" : thinking ? "thinking" : "down"}>
        <div className="sync-back">
          <Emblem aria-hidden strokeWidth={1.2} />
        </div>
        {children && <div className="sync-face">{children}</div>}
      </div>
    </figure>
  );
}
