import {
  Cable,
  CircleDot,
  Grid2x2,
  type LucideIcon,
  Package,
  Pencil,
  RadioTower,
  Scale,
  Search,
  Shapes,
  WholeWord,
} from "lucide-react";
import { useEffect, useRef } from "react";
import { useSavedState } from "../../../ui";
import type { ManualView } from "../api";
import { useDefuse, useWorking } from "../context";
import { Page, Results } from "./Page";
import { matcher, search } from "./search";
import "./manual.css";
import "./blocks.css";

const ICONS: Record<string, LucideIcon> = {
  wires: Cable,
  button: CircleDot,
  keypad: Shapes,
  scales: Scale,
  passwords: WholeWord,
  morse: RadioTower,
  simon: Grid2x2,
};

/** The booklet. Its thumb index, search box and scrap of notes stay in reach while a page scrolls. */
export function Manual({ manual }: { manual: ManualView }) {
  const { play, t } = useDefuse();
  const [pageId, setPageId] = useSavedState("manual page", "");
  const [notes, setNotes] = useWorking("notes", "");
  const [query, setQuery] = useWorking("search", "");
  const booklet = useRef<HTMLElement>(null);
  const pattern = matcher(query);
  const page = manual.pages.find(({ id }) => id === pageId) ?? manual.pages[0];
  useEffect(() => {
    if (play.ticking) scrollTo(0, 0);
  }, [play.ticking]);
  const show = (id: string, words: string) => {
    setPageId(id);
    setQuery(words);
    booklet.current?.scrollIntoView();
  };
  return (
    <section ref={booklet} aria-label={manual.title} className="manual" data-testid="manual">
      <div className="manual-tools">
        <nav aria-label={t("manual.pages")} className="manual-tabs">
          {manual.pages.map(({ id }) => {
            const Icon = ICONS[id] ?? Package;
            return (
              <button
                key={id}
                type="button"
                aria-current={!pattern && id === page?.id && "page"}
                onClick={() => show(id, "")}
              >
                <Icon aria-hidden />
                {t(`kind.${id}`)}
              </button>
            );
          })}
        </nav>
        <div className="manual-boxes">
          <label>
            <Search aria-hidden />
            <input
              type="search"
              aria-label={t("manual.searchLabel")}
              placeholder={t("manual.search")}
              autoCorrect="off"
              spellCheck={false}
              value={query}
              onChange={(event) => show(pageId, event.target.value)}
            />
          </label>
          <label className="manual-notes">
            <Pencil aria-hidden />
            <input
              aria-label={t("manual.notesLabel")}
              placeholder={t("manual.notes")}
              autoCorrect="off"
              spellCheck={false}
              value={notes}
              onChange={(event) => setNotes(event.target.value)}
            />
          </label>
        </div>
      </div>
      <div className="manual-paper">
        {pattern ? (
          <Results found={search(manual.pages, pattern)} pattern={pattern} onOpen={(id) => show(id, "")} />
        ) : (
          page && <Page key={page.id} manual={manual} page={page} />
        )}
      </div>
    </section>
  );
}
