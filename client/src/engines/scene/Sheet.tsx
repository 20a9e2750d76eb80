import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { Closeup } from "./api";
import { IconButton } from "./Button";
import { useTools } from "./context";
import { useFocusOnShow } from "./hooks";

interface SheetProps {
  kind: "lock" | "closeup";
  title: string;
  children: ReactNode;
  plate?: ReactNode;
  foot?: ReactNode;
}

/** Something held up in front of the scene. It is not modal, since hints and the room's controls stay in reach. */
export function Sheet({ kind, title, children, plate, foot }: SheetProps) {
  const { t, act } = useTools();
  const sheet = useFocusOnShow<HTMLDivElement>();
  const close = () => act({ type: "scene:close" });
  return (
    <div className="sc-veil">
      <button type="button" className="sc-behind" aria-hidden tabIndex={-1} onClick={close} />
      <div ref={sheet} className={`sc-sheet sc-${kind}`} role="dialog" aria-label={title} tabIndex={-1}>
        <header>
          <h2>{title}</h2>
          <IconButton icon={X} label={t("stepBack")} onClick={close} />
        </header>
        <div className="sc-sheet-body" tabIndex={kind === "closeup" ? 0 : undefined}>
          {children}
        </div>
        {plate}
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
