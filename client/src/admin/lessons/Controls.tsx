import { Pause, Play, Square } from "lucide-react";
import { useState } from "react";
import { useAttempt } from "../../app/useApi";
import { Button, Confirm } from "../../ui";
import type { LessonProps } from "./useLesson";

/** Start, pause and end, for everyone together. */
export function Controls({ board, give }: LessonProps) {
  const [busy, attempt] = useAttempt();
  const [ending, setEnding] = useState(false);
  if (board.phase === "ended") return null;
  const running = board.phase === "running";
  return (
    <>
      <Button
        icon={running ? Pause : Play}
        className="min-w-32"
        disabled={busy}
        onClick={() => attempt(() => give({ type: running ? "pause" : "start" }))}
      >
        {running ? "Pause" : board.phase === "paused" ? "Resume" : "Start"}
      </Button>
      {board.phase !== "waiting" && (
        <Button variant="secondary" icon={Square} disabled={busy} onClick={() => setEnding(true)}>
          End
        </Button>
      )}
      <Confirm
        open={ending}
        danger
        title="End the lesson?"
        description="Every game stops for good, and pupils see their results. To carry on another day, pause instead."
        confirmLabel="End for everyone"
        onConfirm={() => attempt(() => give({ type: "end" }))}
        onClose={() => setEnding(false)}
      />
    </>
  );
}
