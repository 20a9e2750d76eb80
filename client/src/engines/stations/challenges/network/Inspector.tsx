import { Plug, Unplug } from "lucide-react";
import { useTranslation } from "react-i18next";
import { AnswerInput, Button, Chip, useBroughtIntoView } from "../../../../ui";
import type { NetworkDevice } from "../../api";
import { type Cable, neighbours } from "./layout";

export type Field = NetworkDevice["edit"][number];
const FIELDS: Field[] = ["ip", "prefix", "gateway"];

const isHost = (device: NetworkDevice) => device.type !== "switch" && device.type !== "router";

interface InspectorProps {
  device: NetworkDevice;
  devices: NetworkDevice[];
  cables: Cable[];
  frozen: boolean;
  settingOf: (device: NetworkDevice, field: Field) => string;
  onSet: (field: Field, value: string) => void;
  /** Given only where cables may be moved. */
  onCables?: (cables: Cable[]) => void;
}

/** One device's settings and cables. */
export function Inspector({ device, devices, cables, frozen, settingOf, onSet, onCables }: InspectorProps) {
  const { t } = useTranslation("network");
  const card = useBroughtIntoView();
  const linked = neighbours(device.id, cables);
  // A host has one socket, so it is offered only while that is free.
  const hasSocket = (each: NetworkDevice) => !isHost(each) || !neighbours(each.id, cables).length;
  const others = devices.filter(
    (other) =>
      linked.includes(other.id) || (onCables && other !== device && hasSocket(device) && hasSocket(other)),
  );
  const replug = ({ id }: NetworkDevice) =>
    onCables?.(
      linked.includes(id)
        ? cables.filter((cable) => !(cable.includes(id) && cable.includes(device.id)))
        : [...cables, [device.id, id]],
    );
  const reading = (label: string, value: string) => (
    <p key={label} className="flex flex-wrap items-baseline justify-between gap-x-3 text-muted text-sm">
      {label}
      <span className="ml-auto min-w-0 whitespace-pre-line text-right font-mono text-ink">
        {value || t("unset")}
      </span>
    </p>
  );

  return (
    <section
      ref={card}
      aria-label={device.label}
      className="grid grid-cols-1 content-start gap-2.5 rounded-2xl bg-raised p-4"
    >
      <h3 className="flex flex-wrap items-center justify-between gap-2 font-semibold text-lg">
        {device.label} <Chip>{t(`type.${device.type}`)}</Chip>
      </h3>
      {device.type === "switch" && <p className="text-muted text-sm">{t("switchHelp")}</p>}
      {device.type === "router" && reading(t("ips"), device.ips.join("\n"))}
      {isHost(device) &&
        FIELDS.map((field) =>
          device.edit.includes(field) && !frozen ? (
            // biome-ignore lint/a11y/noLabelWithoutControl: AnswerInput is the control
            <label key={field} className="grid grid-cols-1 gap-1 text-muted text-sm">
              {t(`${field}`)}
              <AnswerInput
                value={settingOf(device, field)}
                onChange={(value) => onSet(field, value)}
                maxLength={40}
                inputMode="decimal"
                className="font-mono"
              />
            </label>
          ) : (
            reading(t(`${field}`), settingOf(device, field))
          ),
        )}
      {onCables && !frozen
        ? others.map((other) => (
            <Button
              key={other.id}
              variant="secondary"
              size="sm"
              icon={linked.includes(other.id) ? Unplug : Plug}
              onClick={() => replug(other)}
            >
              {t(linked.includes(other.id) ? "unplug" : "plug", { device: other.label })}
            </Button>
          ))
        : reading(
            t("cables"),
            others.flatMap((other) => (linked.includes(other.id) ? other.label : [])).join("\n") ||
              t("noCable"),
          )}
    </section>
  );
}
