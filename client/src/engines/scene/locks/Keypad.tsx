import { Delete } from "lucide-react";
import { IconButton } from "../Button";
import { useTools } from "../context";
import { useKeys } from "../hooks";
import { faceFor, Glyph, type HardwareProps, lettering } from "./parts";

export function Keypad({ panel, setting, onChange }: HardwareProps) {
  const { t } = useTools();
  const press = (face: number) => setting.length < panel.size && onChange([...setting, face]);
  const rubOut = () => onChange(setting.slice(0, -1));
  useKeys((event) => {
    const face = faceFor(panel.faces, event.key);
    if (event.key === "Backspace") rubOut();
    else if (face >= 0 && event.key.toLowerCase() !== "h") press(face); // H always asks for a hint.
  });
  const entered = setting.map((face) => panel.faces[face]?.alt).join(", ");
  return (
    <div className="sc-keypad" style={lettering(panel.faces)}>
      <div className="sc-readout">
        <output>
          <span className="sc-unseen">{t("lock.keypad.entered", { entered, size: panel.size })}</span>
          {[...Array(panel.size).keys()].map((slot) => (
            <span key={slot} className="sc-readout-slot">
              <Glyph face={panel.faces[setting[slot] ?? -1]} />
            </span>
          ))}
        </output>
        <IconButton icon={Delete} label={t("lock.keypad.delete")} onClick={rubOut} />
      </div>
      <div className="sc-keys" style={{ maxWidth: `calc(${panel.columns} * var(--key))` }}>
        {[...panel.faces.entries()].map(([index, face]) => (
          <span key={index} style={{ width: `${100 / panel.columns}%` }}>
            <button type="button" className="sc-key" aria-label={face.alt} onClick={() => press(index)}>
              <Glyph face={face} />
            </button>
          </span>
        ))}
      </div>
    </div>
  );
}
