import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { Closeup } from "../../api/scene";
import { useTools } from "./context";
import { useFocusOnShow } from "./hooks";

interface SheetProps {
  kind: "lock" | "closeup";
  title: string;
  children: ReactNode;
  foot?: ReactNode;
}

/** Something held up in front of the scene. It is not modal, since hints and the room's controls stay in reach. */
export function Sheet({ kind, title, children, foot }: SheetProps) {
  const { t, act } = useTools();
  const sheet = useFocusOnShow<HTMLDivElement>();
  const close = () => act({ type: "scene:close" });
  return (
    <div className="sc-veil">
      {/* The second click of a double click on a prop lands here, and must not undo the first. */}
      <div className="sc-behind" aria-hidden onClick={(event) => event.detail < 2 && close()} />
      <div ref={sheet} className={`sc-sheet sc-${kind}`} role="dialog" aria-label={title} tabIndex={-1}>
        <header>
          <h2>{title}</h2>
          <button type="button" className="sc-button sc-icon" aria-label={t("stepBack")} onClick={close}>
            <X aria-hidden />
          </button>
        </header>
        <div className="sc-sheet-body" tabIndex={kind === "closeup" ? 0 : undefined}>
          {children}
        </div>
        {foot}
      </div>
    </div>
  );
}

export function CloseupSheet({ closeup, said }: { closeup: Closeup; said: string | null }) {
  const { art } = useTools();
  const text = closeup.text.trim();
  return (
    <Sheet kind="closeup" title={closeup.title}>
      {closeup.picture && <img src={art(closeup.picture.src)} alt={closeup.picture.alt} />}
      {text && <p className={closeup.picture ? "sc-words" : "sc-paper"}>{text}</p>}
      {said && <p className="sc-words">{said}</p>}
    </Sheet>
  );
}
