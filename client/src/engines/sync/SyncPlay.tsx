import { useEffect, useState } from "react";
import type { SyncProps } from "./parts";
import { Question } from "./Question";
import { Reveal } from "./Reveal";
import { Score } from "./Score";
import { Tally } from "./Tally";
import "./sync.css";

export function SyncPlay(props: SyncProps) {
  const { play, room, send, showResults } = props;
  // A finished room takes no more moves, so the last reveal is put away on this device alone.
  const [lastSeen, setLastSeen] = useState(false);
  const showing = lastSeen ? "tally" : play.showing;
  const stopped = room.result?.verdict === "stopped";
  useEffect(() => {
    if (stopped) showResults();
  }, [stopped, showResults]);

  const { question, tally } = play;
  const reveal = play.reveals.at(-1);
  const place = { question, reveal, tally }[showing];
  const round = place && play.rounds[place.round];
  if (!place || !round) return null;
  const goOn = () => (room.result ? setLastSeen(true) : send({ type: "chapter:continue" }));
  return (
    <div className="mx-auto flex w-full max-w-xl flex-1 flex-col gap-4 lg:pt-6" data-showing={showing}>
      <Score play={play} place={place} showing={showing} />
      {showing === "question" && question && (
        <Question key={play.reveals.length} {...props} question={question} round={round} />
      )}
      {showing === "reveal" && reveal && (
        <Reveal key={play.reveals.length} reveal={reveal} room={room} onContinue={goOn} />
      )}
      {showing === "tally" && tally && <Tally {...props} tally={tally} round={round} />}
    </div>
  );
}
