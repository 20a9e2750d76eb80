// `/admin/editor/new`, `/admin/editor/CODE` and `/admin/editor/CODE.cy`.
import { useEffect, useEffectEvent, useState } from "react";
import { useNavigate, useParams } from "react-router";
import { asRefusal, type Refusal } from "../../app/http";
import { Spinner, toast } from "../../ui";
import { AdminPage, Pending } from "../AdminPage";
import { Desk, keptWork, NEW } from "./desk";
import { blank, fetchLevel, tidyStem } from "./Opening";
import { Workspace } from "./Workspace";

async function deskFor(name: string): Promise<Desk> {
  const kept = keptWork(name);
  if (kept) return new Desk(name, kept, true);
  if (name === NEW) return new Desk(name, blank());
  const { draft, revision, owner } = await fetchLevel(name);
  if (owner) toast(`This level belongs to ${owner}. To save your changes, give it a new room code.`);
  return new Desk(name, { draft, base: draft, revision });
}

export default function Editor() {
  const given = useParams()["*"] || NEW;
  const name = given === NEW ? NEW : tidyStem(given);
  const [desk, setDesk] = useState<Desk>();
  const [error, setError] = useState<Refusal>();
  const [round, setRound] = useState(0);
  const navigate = useNavigate();

  // A save renames the desk before it changes the address, and nothing need be loaded.
  const isOpen = useEffectEvent((wanted: string) => desk?.name === wanted);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new round is what asks again
  useEffect(() => {
    setError(undefined);
    if (isOpen(name)) return;
    let wanted = true;
    setDesk(undefined);
    deskFor(name).then(
      (opened) => wanted && setDesk(opened),
      (fault) => wanted && setError(asRefusal(fault)),
    );
    return () => {
      wanted = false;
    };
  }, [name, round]);

  if (error) {
    return (
      <AdminPage title="Level editor">
        <Pending error={error} reload={() => setRound(round + 1)} />
      </AdminPage>
    );
  }
  if (!desk) return <Spinner className="min-h-dvh" />;
  const turnTo = (next: Desk) => {
    setDesk(next);
    void navigate(`/admin/editor/${next.name}`, { replace: next.name === name });
  };
  return <Workspace key={desk.id} desk={desk} onDesk={turnTo} />;
}
