import { ChevronDown, ChevronUp, type LucideIcon } from "lucide-react";
import { announce } from "../../../../ui";
import type { PasswordsFace } from "../../api";
import { placed, useDefuse, useWorking } from "../../context";
import { DeviceKey } from "../DeviceKey";
import type { ModuleProps } from "../module";

export function Passwords({ id, face, move }: ModuleProps<PasswordsFace>) {
  const { t } = useDefuse();
  const [turns, setTurns] = useWorking<Record<number, number>>(id, {});
  const letter = (wheel: number, offset = 0) => {
    const letters = face.columns[wheel] ?? "";
    return letters.at(((turns[wheel] ?? 0) + offset) % letters.length) ?? "";
  };
  const turn = (wheel: number, by: number) => {
    announce(letter(wheel, by));
    setTurns({ ...turns, [wheel]: (turns[wheel] ?? 0) + by });
  };
  const arrow = (wheel: number, words: string, Icon: LucideIcon, by: number) => (
    <button type="button" aria-label={t(words, { number: wheel + 1 })} onClick={() => turn(wheel, by)}>
      <Icon aria-hidden />
    </button>
  );
  const word = face.columns.map((_, wheel) => letter(wheel)).join("");
  return (
    <>
      <div className="wheels device-well" data-repeats>
        {placed(face.columns).map(([, wheel]) => (
          <div key={wheel} className="wheel">
            {arrow(wheel, "passwords.back", ChevronUp, -1)}
            <div role="img" aria-label={t("passwords.wheel", { number: wheel + 1, letter: letter(wheel) })}>
              <span>{letter(wheel, -1)}</span>
              <b key={turns[wheel]}>{letter(wheel)}</b>
              <span>{letter(wheel, 1)}</span>
            </div>
            {arrow(wheel, "passwords.on", ChevronDown, 1)}
          </div>
        ))}
      </div>
      <DeviceKey onClick={() => move({ do: "spell", word })}>{t("passwords.enter", { word })}</DeviceKey>
    </>
  );
}
