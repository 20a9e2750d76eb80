import { Trash2 } from "lucide-react";
import { useState } from "react";
import { useAttempt } from "../../app/useApi";
import { Button, Confirm } from "../../ui";
import { adminApi } from "../api";

export function DeleteLesson({ id, title, onDeleted }: { id: string; title: string; onDeleted: () => void }) {
  const [asking, setAsking] = useState(false);
  const [busy, attempt] = useAttempt();
  return (
    <>
      <Button variant="ghost" size="sm" icon={Trash2} disabled={busy} onClick={() => setAsking(true)}>
        Delete
      </Button>
      <Confirm
        open={asking}
        danger
        title={`Delete “${title}”?`}
        description="Its games, names, answers, results and leaderboard entries go for good. Download the CSV first if you need it."
        confirmLabel="Delete for good"
        onConfirm={() => attempt(() => adminApi(`lessons/${id}`, { method: "DELETE" }).then(onDeleted))}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
