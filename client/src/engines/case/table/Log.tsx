import { ChevronDown, Search, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { cx } from "../../../ui";
import { useCase } from "../context";
import { Portrait, Section } from "../parts";
import { type Entry, keyedLog } from "../reading";
import { Told, useEntryTitle } from "./Told";

export function Log() {
  const { play, t } = useCase();
  const titleOf = useEntryTitle();
  return (
    <Section title={t("log.title")} note={t(play.log.length ? "log.note" : "log.empty")}>
      {keyedLog(play.log)
        .reverse()
        .map(({ key, entry }, n) => (
          <Page key={key} picture={<Picture entry={entry} />} title={titleOf(entry)} open={n === 0}>
            <Told entry={entry} />
          </Page>
        ))}
      <Page
        picture={<Portrait of={play.victim} className="w-9 grayscale" />}
        title={`${play.victim.name}, ${play.victim.role}`}
        open={!play.log.length}
      >
        <p className="font-serif text-lg leading-snug lining-nums">{play.opening}</p>
      </Page>
    </Section>
  );
}

function Picture({ entry }: { entry: Entry }) {
  const { play, suspectOf } = useCase();
  if (entry.type !== "search")
    return <Portrait of={entry.type === "miss" ? play.servant : suspectOf(entry.suspect)} className="w-9" />;
  const Icon = entry.lead ? Search : SearchX;
  return <Icon aria-hidden className={cx("mx-1.5 size-6 shrink-0", entry.lead ? "text-good" : "text-bad")} />;
}

function Page(props: { picture: ReactNode; title: string; open: boolean; children: ReactNode }) {
  return (
    <details open={props.open} className="group rounded-2xl border border-line bg-surface">
      <summary className="flex min-h-14 list-none items-center gap-3 rounded-2xl px-3 py-1.5 font-medium leading-tight">
        {props.picture}
        {props.title}
        <ChevronDown
          aria-hidden
          className="ml-auto size-5 shrink-0 text-muted transition group-open:rotate-180"
        />
      </summary>
      <div className="grid grid-cols-1 gap-3 px-3 pt-1 pb-3">{props.children}</div>
    </details>
  );
}
