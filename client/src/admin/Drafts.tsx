import { Pencil, Trash2 } from "lucide-react";
import type { DraftSummary } from "../api/admin";
import { useAttempt } from "../app/useApi";
import { Button, IconButton } from "../ui";
import { Rows } from "./AdminPage";
import { when } from "./format";
import { useConfirm } from "./forms";
import { discard } from "./unsaved";

interface DraftsProps {
  drafts: DraftSummary[];
  onOpen: (draft: DraftSummary) => unknown;
  onChanged: () => void;
}

const titleOf = ({ title }: DraftSummary) => title || "Untitled";

/** Unsaved work from before, to carry on with or to discard. */
export function Drafts({ drafts, onOpen, onChanged }: DraftsProps) {
  const [question, confirm] = useConfirm();
  const [busy, attempt] = useAttempt();
  const remove = (draft: DraftSummary) =>
    confirm({
      title: `Discard the draft of “${titleOf(draft)}”?`,
      description: draft.name === "new" ? "It goes for good." : `The saved ${draft.name} stays as it is.`,
      confirmLabel: "Discard it",
      onConfirm: () => attempt(() => discard(draft.id).then(onChanged)),
    });
  return (
    <>
      <Rows>
        {drafts.map((draft) => (
          <li key={draft.id} aria-label={`Draft of ${titleOf(draft)}`}>
            <div className="min-w-0 flex-1 basis-40">
              <p className="font-semibold">{titleOf(draft)}</p>
              <p className="text-muted text-sm">
                {draft.name === "new" ? "Never saved" : `Changes to ${draft.name}`} · {when(draft.keptAt)}
              </p>
            </div>
            <div className="flex gap-1">
              <Button
                size="sm"
                variant="secondary"
                icon={Pencil}
                disabled={busy}
                onClick={() => attempt(async () => onOpen(draft))}
              >
                Carry on
              </Button>
              <IconButton icon={Trash2} label="Discard" onClick={() => remove(draft)} />
            </div>
          </li>
        ))}
      </Rows>
      {question}
    </>
  );
}
