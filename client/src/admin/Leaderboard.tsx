import { useState } from "react";
import type { Score, Scores } from "../api/admin";
import { useAttempt } from "../app/useApi";
import { Button, formatTime } from "../ui";
import { AdminPage, Pending, Rows } from "./AdminPage";
import { adminChange, useAdmin } from "./api";
import { when } from "./format";
import { Field, useConfirm } from "./forms";

export default function Leaderboard() {
  const [level, setLevel] = useState("");
  const { data, error, reload } = useAdmin<Scores>(`leaderboard?level=${encodeURIComponent(level)}`);
  const [question, confirm] = useConfirm();
  const [, attempt] = useAttempt();
  const remove = ({ id, team }: Score) =>
    confirm({
      title: `Remove “${team ?? "No name"}”?`,
      description:
        "Their name and time leave the leaderboard for good. Wall displays follow within half a minute.",
      confirmLabel: "Remove",
      onConfirm: () => attempt(() => adminChange(`leaderboard/${id}`, { method: "DELETE" })),
    });
  return (
    <AdminPage
      title="Leaderboard"
      lead="The latest teams to escape. Pupils see each level’s five fastest of the day."
    >
      <div className="max-w-56">
        <Field
          label="Only this level"
          placeholder="Its code"
          value={level}
          onChange={(event) => setLevel(event.target.value)}
        />
      </div>
      {data ? (
        <Rows empty={level ? "No team has escaped a level with that code." : "No team has escaped yet."}>
          {data.entries.map((score) => (
            <li key={score.id}>
              <div className="min-w-0 flex-1">
                <p className="font-semibold">{score.team ?? "No name"}</p>
                <p className="text-muted text-sm">
                  <span className="font-mono">{score.levelCode}</span> · {when(score.finishedAt)}
                </p>
              </div>
              <span className="font-mono tabular-nums">{formatTime(score.timeMs)}</span>
              <Button size="sm" variant="secondary" onClick={() => remove(score)}>
                Remove
              </Button>
            </li>
          ))}
        </Rows>
      ) : (
        <Pending error={error} reload={reload} />
      )}
      {question}
    </AdminPage>
  );
}
