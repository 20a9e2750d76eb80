import { useEffect, useState } from "react";
import { CountIt, EarlierAnswers } from "./CountIt";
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
  const last = play.reveals.length - 1;
  const asked = play.reveals.find(
    (each, index) =>
      each.countable &&
      each.countedBy.some((seat) => seat !== room.seat) &&
      !(showing === "reveal" && index === last),
  );
  return (
    <div className="mx-auto flex w-full max-w-xl flex-1 flex-col gap-4 lg:pt-6" data-showing={showing}>
      <Score play={play} place={place} showing={showing} />
      {asked && !room.result && (
        <EarlierAnswers {...props} reveal={asked} index={play.reveals.indexOf(asked)} />
      )}
      {showing === "question" && question && (
        <Question key={play.reveals.length} {...props} question={question} round={round} />
      )}
      {showing === "reveal" && reveal && (
        <Reveal key={play.reveals.length} reveal={reveal} onContinue={goOn}>
          {reveal.countable && !room.result && <CountIt {...props} reveal={reveal} index={last} />}
        </Reveal>
      )}
      {showing === "tally" && tally && <Tally {...props} tally={tally} round={round} />}
    </div>
  );
}
