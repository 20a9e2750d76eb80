import { useState } from "react";
import { Chapter } from "./Chapter";
import { StoryContext, type StoryProps } from "./context";
import { Curtain } from "./finale/Curtain";
import { Unlocked } from "./lock/Unlocked";
import { Locker, LockerButton } from "./locker/Locker";
import "./story.css";

export function StoryPlay(props: StoryProps) {
  const { play, room } = props;
  const [lockerOpen, setLockerOpen] = useState(false);
  const [firstSeen] = useState(play.chapters.length - 1);
  const [continuedTo, setContinuedTo] = useState(firstSeen);
  const index = play.chapters.length - 1;
  const chapter = play.chapters[index];
  if (!chapter) return null;
  const lockerButton = <LockerButton onClick={() => setLockerOpen(true)} />;
  return (
    <StoryContext value={props}>
      {room.result ? (
        <Curtain result={room.result} lock={chapter.lock} />
      ) : (
        <>
          {chapter.lock?.solved ? (
            <Unlocked key={index} lock={chapter.lock} onContinue={() => setContinuedTo(index + 1)}>
              {lockerButton}
            </Unlocked>
          ) : (
            <Chapter
              key={index}
              chapter={chapter}
              index={index}
              hurried={continuedTo < index}
              lockerButton={lockerButton}
            />
          )}
          <Locker open={lockerOpen} onClose={() => setLockerOpen(false)} />
        </>
      )}
    </StoryContext>
  );
}
