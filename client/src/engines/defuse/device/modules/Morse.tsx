import { Minus, Plus, RadioTower, RotateCcw, Vibrate, Volume2 } from "lucide-react";
import { IconButton } from "../../../../ui";
import { useSignal } from "../../../../ui/signal/useSignal";
import type { MorseFace } from "../../api";
import { useDefuse, useWorking } from "../../context";
import { DeviceKey } from "../DeviceKey";
import type { ModuleProps } from "../module";

/** The word is the puzzle, so the page never holds it as text: only whether the lamp is lit now. */
function Lamp({ pattern }: { pattern: string }) {
  const { t } = useDefuse();
  const signal = useSignal(pattern);
  return (
    <>
      <span role="img" aria-label={t("morse.lamp")} className="morse-lamp" data-light={signal.light} />
      <div className="morse-controls">
        <p className="device-hint">{t(`morse.${signal.status}`)}</p>
        <IconButton icon={RotateCcw} label={t("morse.replay")} onClick={signal.replay} />
        <IconButton
          icon={Volume2}
          label={t("morse.sound")}
          aria-pressed={signal.sound}
          onClick={signal.toggleSound}
        />
        {signal.toggleVibration && (
          <IconButton
            icon={Vibrate}
            label={t("morse.vibrate")}
            aria-pressed={signal.vibration}
            onClick={signal.toggleVibration}
          />
        )}
      </div>
    </>
  );
}

export function Morse({ id, face, live, move }: ModuleProps<MorseFace>) {
  const { t } = useDefuse();
  const last = face.band.length - 1;
  const [stop, setStop] = useWorking(id, Math.floor(last / 2));
  const frequency = face.band[stop] ?? "";
  return (
    <>
      <div className="morse-top device-well">
        {live ? <Lamp pattern={face.signal} /> : <span className="morse-lamp" />}
      </div>
      <input
        type="range"
        className="morse-scale"
        aria-label={t("morse.tuner")}
        aria-valuetext={`${frequency} MHz`}
        max={last}
        value={stop}
        onChange={(event) => setStop(event.target.valueAsNumber)}
      />
      <div className="morse-tuning" data-repeats>
        <DeviceKey aria-label={t("morse.down")} onClick={() => setStop(Math.max(0, stop - 1))}>
          <Minus aria-hidden />
        </DeviceKey>
        <output>
          {frequency} <small>MHz</small>
        </output>
        <DeviceKey aria-label={t("morse.up")} onClick={() => setStop(Math.min(last, stop + 1))}>
          <Plus aria-hidden />
        </DeviceKey>
      </div>
      <DeviceKey onClick={() => move({ do: "transmit", frequency })}>
        <RadioTower aria-hidden />
        {t("morse.transmit")}
      </DeviceKey>
    </>
  );
}
