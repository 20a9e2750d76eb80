import { Clock3, Quote, Search, Tag } from "lucide-react";
import type { ReactNode } from "react";
import { Chip } from "../../../ui";
import type { ExhibitView, Evidence as Shown } from "../api";
import { useCase } from "../context";
import { Marked, Section } from "../parts";

export function Evidence({ fresh }: { fresh: string[] }) {
  const { play, t } = useCase();
  const found = play.exhibits.filter(({ place }) => place).reverse();
  const exhibits = [...found, ...play.exhibits.filter(({ place }) => !place)];
  return (
    <>
      <Memories />
      <Section title={t("evidence.exhibits")} note={t(exhibits.length ? "evidence.note" : "evidence.none")}>
        <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-2">
          {exhibits.map((exhibit) => (
            <Exhibit key={exhibit.id} exhibit={exhibit}>
              {exhibit.place && fresh.includes(exhibit.id) && <Chip tone="accent">{t("evidence.new")}</Chip>}
            </Exhibit>
          ))}
        </div>
      </Section>
    </>
  );
}

export function Memories() {
  const { play, t } = useCase();
  if (!play.memories.length) return null;
  return (
    <Section title={t("evidence.memories")}>
      <ul className="flex flex-wrap gap-1.5">
        {play.memories.map((memory) => (
          <li key={memory} className="case-memory">
            <Clock3 aria-hidden className="size-5 shrink-0 text-primary-ink" />
            {memory}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Exhibit({ exhibit, children }: { exhibit: ExhibitView; children?: ReactNode }) {
  const { t, roomOf } = useCase();
  const place = roomOf(exhibit.room).places.find(({ id }) => id === exhibit.place);
  return (
    <Slip evidence={exhibit} found={Boolean(exhibit.place)}>
      {place && <span className="text-xs">{t("evidence.foundIn", { place: place.name })}</span>}
      {exhibit.used && <Chip tone="good">{t("evidence.used")}</Chip>}
      <Marked id={exhibit.id} />
      {children}
    </Slip>
  );
}

const ICONS = { words: Quote, thing: Tag, find: Search };

/** Somebody's words are a leaf from a notebook, a thing has a luggage label, and a find is a pinned scrap. */
export function Slip({
  evidence,
  found,
  children,
}: {
  evidence: Shown;
  found?: boolean;
  children?: ReactNode;
}) {
  const kind = found ? "find" : /^["“‘«„]/.test(evidence.text) ? "words" : "thing";
  const Icon = ICONS[kind];
  return (
    <span className="case-slip" data-kind={kind} data-evidence={evidence.id}>
      <span className="flex items-center gap-1.5 font-bold font-mono text-xs uppercase tracking-wide">
        <Icon aria-hidden className="size-3.5 shrink-0" />
        {evidence.title}
      </span>{" "}
      <span className="case-words">{evidence.text}</span>{" "}
      <span className="flex flex-wrap items-center gap-1.5 empty:hidden">{children}</span>
    </span>
  );
}
