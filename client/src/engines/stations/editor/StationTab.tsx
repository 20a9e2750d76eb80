import { MousePointerClick, Play, Trash2 } from "lucide-react";
import { Suspense, useState } from "react";
import { Button, EmptyState, Spinner, toast } from "../../../ui";
import { useEditing } from "./context";
import type { DraftField } from "./draftField";
import { Columns, Group, More, Note, Rows, Section } from "./fields/frames";
import { Choice, type Options, Text, Tick, Ticks } from "./fields/inputs";
import { PictureField } from "./fields/PictureField";
import { ExitNeeds, stationOptions } from "./LevelTab";
import { addStation, isDisplay, isPoster, makeExit, moveStation, nameOf } from "./level";
import { isAnswerHidden, TYPES, typeOf } from "./stationTypes";
import { TryIt } from "./TryIt";
import { DisplayForm, PosterForm } from "./Walls";

/** What a station keeps when its type is changed. */
const SHARED = ["title", "prompt", "hints", "reward", "screen", "lockedBy"];

function TypePicker({ id }: { id: string }) {
  const { level } = useEditing();
  return (
    <div className="grid grid-cols-2 gap-2">
      {[...TYPES].map(([type, { name, about, icon: Icon, fresh }]) => (
        <button
          key={type}
          type="button"
          onClick={() => addStation(level, id, { type, title: "", prompt: "", ...fresh })}
          className="flex items-center gap-3 rounded-xl border border-line bg-raised px-3 py-2 text-left transition hover:border-primary-ink"
        >
          <Icon aria-hidden className="size-6 shrink-0 text-primary-ink" strokeWidth={1.5} />
          <span className="min-w-0">
            <span className="block font-semibold text-sm">{name}</span>{" "}
            <span className="block text-muted text-xs">{about}</span>
          </span>
        </button>
      ))}
    </div>
  );
}

function Locks({ station }: { station: DraftField }) {
  const { level } = useEditing();
  const exit = level.at("exit", "station");
  const isExit = exit.text === station.name;
  const others = stationOptions(level, station.name).filter(([id]) => id !== exit.text);
  const lockedBy = station.at("lockedBy");
  return (
    <>
      <Tick checked={isExit} onChange={(on) => (on ? makeExit(level, station.name) : exit.remove())}>
        This is the exit: solving it opens the door
      </Tick>
      {isExit && <ExitNeeds />}
      {(lockedBy.items.length > 0 || (!isExit && others.length > 0)) && (
        <Ticks at={lockedBy} label="Locked until these are solved" options={others} />
      )}
    </>
  );
}

function StationForm({ station }: { station: DraftField }) {
  const { level, model, pick } = useEditing();
  const { Form } = typeOf(station);
  const type = station.at("type").text;
  const retype = (next: string) => {
    const kept = station.members
      .filter(({ name }) => SHARED.includes(name))
      .map(({ name, value }) => [name, value]);
    station.set({ type: next, ...Object.fromEntries(kept), ...TYPES.get(next)?.fresh });
  };
  const move = (to: string) => {
    moveStation(level, station.name, to);
    pick(to);
  };
  const free = (model?.stations ?? []).filter((id) => id === station.name || !level.at("stations", id).given);
  const places: Options = free.map((id) => [id, nameOf(id)]);
  return (
    <>
      <Section title="The question">
        <Columns>
          <Text at={station.at("title")} label="Title" />
          <Choice
            at={station.at("type")}
            label="Type"
            options={[...TYPES].map(([id, { name }]) => [id, name])}
            onChoose={retype}
          />
        </Columns>
        <Text
          at={station.at("prompt")}
          label="Question or task"
          lines={2}
          hint="**Bold**, *italic*, `code` and lists work."
        />
      </Section>
      <Section title={typeOf(station).name}>
        {isAnswerHidden(station) && (
          <Note>
            This station’s answer came as a hash, so it cannot be shown. It still works. Give an answer only
            to replace it.
          </Note>
        )}
        <Suspense fallback={<Spinner />}>
          <Form key={type} station={station} />
        </Suspense>
      </Section>
      <Section title="Hints and reward">
        <Group at={station.at("hints")} label="Hints" hint="Pupils take them one at a time, from the top.">
          <Rows at={station.at("hints")} noun="hint" ordered most={20}>
            {(item, label) => <Text at={item} label={label} lines={1} bare required className="flex-1" />}
          </Rows>
        </Group>
        <Text
          at={station.at("reward")}
          label="Reward"
          hint="Shown once it is solved, such as a digit of the door code."
        />
      </Section>
      <Section title="When it opens">
        <Locks station={station} />
        <More title="Its monitor, its place and the answer key">
          <Text
            at={station.at("screen", "text")}
            label="Text on its monitor"
            placeholder="Its title"
            lines={1}
          />
          <PictureField at={station.at("screen", "image")} label="Picture on its monitor" />
          <Choice
            at={station.readAs(station.name)}
            label="Place in the room"
            options={places}
            onChoose={move}
          />
          <Text at={station.at("solution", "explanation")} label="Working, for the answer key" lines={2} />
        </More>
      </Section>
    </>
  );
}

export function StationTab({ id }: { id?: string }) {
  const { level } = useEditing();
  const [trying, setTrying] = useState(false);
  if (!id)
    return (
      <EmptyState
        icon={MousePointerClick}
        title="Pick a place in the room"
        text="Click a computer, a display or a poster."
      />
    );
  const station = level.at("stations", id);
  const remove = () => {
    moveStation(level, id);
    toast("Station removed. Undo brings it back.");
  };
  const poster = isPoster(id) || level.at("posters", id).given;
  const display = level.at("displays", id).given || (isDisplay(id) && !station.given);
  return (
    <>
      <div className="sticky -top-4 z-10 -mx-5 -my-4 flex min-h-15 items-center gap-2 bg-surface px-5">
        <h2 className="min-w-0 flex-1 truncate font-heading font-semibold text-2xl">{nameOf(id)}</h2>
        {station.given && (
          <div className="flex gap-2 *:min-h-10!">
            <Button size="sm" variant="ghost" icon={Trash2} aria-label="Remove this station" onClick={remove}>
              Remove
            </Button>
            <Button size="sm" variant="secondary" icon={Play} onClick={() => setTrying(true)}>
              Try it
            </Button>
          </div>
        )}
      </div>
      {poster && <PosterForm id={id} />}
      {display && <DisplayForm id={id} />}
      {station.given && <StationForm station={station} />}
      {!station.given && !poster && (
        <Section title={display ? "Or put a challenge on it" : "Choose a challenge for it"}>
          <TypePicker id={id} />
        </Section>
      )}
      {trying && station.given && <TryIt station={station} onClose={() => setTrying(false)} />}
    </>
  );
}
