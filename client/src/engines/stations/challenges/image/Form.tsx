import { ScanSearch } from "lucide-react";
import { type PointerEvent, useState } from "react";
import { cx } from "../../../../ui";
import { pictureUrl, useEditing } from "../../editor/context";
import { type DraftField, freeName } from "../../editor/draftField";
import {
  Answer,
  AnswerBoxOptions,
  missingAnswer,
  TypedAnswer,
  typedProblems,
} from "../../editor/fields/answers";
import { Add, Card, Group, More, ProblemsAt, Remove } from "../../editor/fields/frames";
import { Amount, Name, type Options, Text, Tick, Ticks } from "../../editor/fields/inputs";
import { PictureField } from "../../editor/fields/PictureField";
import { ANY_CASE, type FormProps, type StationType } from "../../editor/form";

const TOOLS: Options = [
  ["zoom", "Zoom"],
  ["info", "File info"],
  ["filters", "Colour filters"],
  ["bits", "Bit planes"],
];
const SIDES = { x: "Left %", y: "Top %", w: "Width %", h: "Height %" };
/** In percent. Anything smaller was a click, and not a drag. */
const SMALLEST = 2;

type Box = Record<keyof typeof SIDES, number>;
type Point = [x: number, y: number];

const placed = ({ x, y, w, h }: Box) => ({ left: `${x}%`, top: `${y}%`, width: `${w}%`, height: `${h}%` });

function boxIn(spot: DraftField): Box {
  const side = (name: string) => spot.at(name).number ?? 0;
  return { x: side("x"), y: side("y"), w: side("w"), h: side("h") };
}

function between([x1, y1]: Point, [x2, y2]: Point): Box {
  return { x: Math.min(x1, x2), y: Math.min(y1, y2), w: Math.abs(x1 - x2), h: Math.abs(y1 - y2) };
}

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const percent = (share: number) => Math.round(Math.min(1, Math.max(0, share)) * 100);
  return [percent((clientX - left) / width), percent((clientY - top) / height)];
}

function Canvas({
  url,
  spots,
  right,
  onDraw,
}: {
  url: string;
  spots: DraftField[];
  right: string;
  onDraw: (box: Box) => void;
}) {
  const [drag, setDrag] = useState<[Point, Point]>();
  return (
    <div
      className="relative cursor-crosshair touch-none select-none overflow-hidden rounded-lg"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag([pointOf(event), pointOf(event)]);
      }}
      onPointerMove={(event) => drag && setDrag([drag[0], pointOf(event)])}
      onPointerCancel={() => setDrag(undefined)}
      onPointerUp={(event) => {
        const box = drag && between(drag[0], pointOf(event));
        if (box && Math.min(box.w, box.h) >= SMALLEST) onDraw(box);
        setDrag(undefined);
      }}
    >
      <img src={url} alt="Drag to draw a box" draggable={false} className="w-full" />
      {spots.map((spot, index) => (
        <div
          key={spot.name}
          style={placed(boxIn(spot))}
          className={cx(
            "absolute border-2 shadow-[0_0_0_1px_black]",
            spot.name === right ? "border-good bg-good/25" : "border-primary",
          )}
        >
          <span className="absolute bg-background px-1 font-bold text-xs">{index + 1}</span>
        </div>
      ))}
      {drag && (
        <div style={placed(between(...drag))} className="absolute border-2 border-primary border-dashed" />
      )}
    </div>
  );
}

function Details({ metadata }: { metadata: DraftField }) {
  return (
    <Group at={metadata} label="What File info shows" hint="Such as the camera, the date or the place.">
      {[...metadata.members.entries()].map(([index, detail]) => (
        <div key={index} className="flex gap-2">
          <Name
            label={`Name of detail ${index + 1}`}
            name={detail.name}
            taken={metadata.keys}
            onRename={(to) => metadata.renameKey(detail.name, to)}
            className="flex-1"
          />
          <Text at={detail} label={`Value of detail ${index + 1}`} bare required className="flex-2" />
          <Remove what={`detail ${index + 1}`} onClick={() => detail.remove()} />
        </div>
      ))}
      <Add onClick={() => metadata.at(freeName("Detail ", metadata.keys)).set("")}>Add a detail</Add>
    </Group>
  );
}

function Form({ station }: FormProps) {
  const [config, answer] = [station.at("config"), station.at("solution", "answer")];
  const spots = config.at("hotspots");
  const url = pictureUrl(useEditing().pictures, config.at("src").text);
  const add = (box: Box) => {
    // Pupils are sent every id, so the first that is drawn must not be told from the rest.
    spots.at(freeName(`b${Math.random().toString(36).slice(2, 6)}`, spots.keys)).set(box);
    if (!spots.keys.length) for (const key of ["answer", "also"]) station.at("solution", key).remove();
  };
  const boxes = (
    <Group
      at={spots}
      label="Boxes to click"
      hint="Drag on the picture to draw the right place and some decoys. With no boxes, pupils type their answer."
    >
      {url && <Canvas url={url} spots={spots.members} right={answer.text} onDraw={add} />}
      {spots.members.map((spot, index) => (
        <Card key={spot.name}>
          <div data-field={spot.field} className="flex items-center gap-3">
            <Tick radio checked={answer.text === spot.name} onChange={() => answer.set(spot.name)}>
              Box {index + 1} is right
            </Tick>
            <Text
              at={spot.at("label")}
              label={`What is in box ${index + 1}`}
              placeholder="What is there, in words"
              bare
              className="flex-1"
            />
            <Remove
              what={`box ${index + 1}`}
              onClick={() => {
                spot.remove();
                if (answer.text === spot.name) answer.remove();
              }}
            />
          </div>
          <div className="grid grid-cols-4 gap-2">
            {Object.entries(SIDES).map(([side, label]) => (
              <Amount key={side} at={spot.at(side)} label={label} max={100} />
            ))}
          </div>
          <ProblemsAt at={spot} />
        </Card>
      ))}
      <Add onClick={() => add({ x: (5 + spots.keys.length * 25) % 80, y: 40, w: 20, h: 20 })}>Add a box</Add>
    </Group>
  );
  return (
    <>
      <PictureField at={config.at("src")} label="Picture" preview={false} />
      <Text at={config.at("alt")} label="The picture in words" hint="For a pupil who cannot see it." />
      {spots.keys.length ? (
        <Answer station={station}>{boxes}</Answer>
      ) : (
        <>
          {boxes}
          <TypedAnswer station={station} />
          <AnswerBoxOptions station={station} />
        </>
      )}
      <More title="Tools and file info">
        <Ticks at={config.at("tools")} label="Tools that pupils get" options={TOOLS} allByDefault />
        <Details metadata={config.at("metadata")} />
      </More>
    </>
  );
}

function problems(station: DraftField) {
  const src = station.at("config", "src");
  if (!src.text) return [{ path: src.path, text: "Choose a picture, or upload one." }];
  if (!station.at("config", "hotspots").keys.length) return typedProblems(station);
  return missingAnswer(station, "Mark the right box.");
}

export default {
  name: "Picture",
  about: "Find something in an image",
  rank: 8,
  icon: ScanSearch,
  needsQuestion: true,
  fresh: { ...ANY_CASE, config: {} },
  Form,
  problems,
  reworded: { unwinnable: () => "The right answer is not a possible hotspot's id." },
} satisfies StationType;
