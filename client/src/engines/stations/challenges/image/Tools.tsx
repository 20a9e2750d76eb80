import { useTranslation } from "react-i18next";
import { Button, Select, ToggleChip } from "../../../../ui";
import { CHANNELS, type Filters, PLAIN } from "./pixels";

const BITS = [0, 1, 2, 3, 4, 5, 6, 7];

interface ToolsProps {
  tools: string[];
  filters: Filters;
  onChange: (filters: Filters) => void;
}

/** The pixel tools. One colour comes with either, as a bit plane is little use without it. */
export function Tools({ tools, filters, onChange }: ToolsProps) {
  const { t } = useTranslation("image");
  const set = (change: Partial<Filters>) => onChange({ ...filters, ...change });
  const slider = (name: "brightness" | "contrast", min: number, max: number) => (
    <label className="grid grid-cols-1 text-muted text-sm">
      {t(`${name}`)}
      <input
        type="range"
        {...{ min, max }}
        value={filters[name]}
        onChange={(event) => set({ [name]: event.target.valueAsNumber })}
        className="h-9 w-full cursor-pointer accent-primary"
      />
    </label>
  );
  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-2 md:grid-cols-1">
      {tools.includes("filters") && (
        <>
          {slider("brightness", -128, 128)}
          {slider("contrast", -20, 100)}
        </>
      )}
      <Select
        aria-label={t("colour")}
        value={filters.channel}
        options={CHANNELS.map((channel) => [channel, t(`channel.${channel}`)])}
        onChange={(chosen) => set({ channel: CHANNELS.find((channel) => channel === chosen) })}
      />
      {tools.includes("bits") && (
        <Select
          aria-label={t("plane")}
          value={filters.bit ?? ""}
          options={BITS.map((bit) => [bit, t("bit", { bit })])}
          onChange={(bit) => set({ bit: bit ? Number(bit) : null })}
        >
          <option value="">{t("allBits")}</option>
        </Select>
      )}
      <div className="col-span-full flex justify-between gap-2">
        {tools.includes("filters") && (
          <ToggleChip pressed={filters.invert} onClick={() => set({ invert: !filters.invert })}>
            {t("invert")}
          </ToggleChip>
        )}
        <Button variant="ghost" size="sm" onClick={() => onChange(PLAIN)}>
          {t("reset")}
        </Button>
      </div>
    </div>
  );
}
