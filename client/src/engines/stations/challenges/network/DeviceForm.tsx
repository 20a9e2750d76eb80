// One device of a network station.
import type { NetworkDevice } from "../../api";
import type { DraftField } from "../../editor/draftField";
import { Card, Columns, Group, More, Remove, Rows } from "../../editor/fields/frames";
import { Amount, Choice, type Options, Text, Ticks } from "../../editor/fields/inputs";

type Setting = NetworkDevice["edit"][number];

export const KINDS: [NetworkDevice["type"], string][] = [
  ["pc", "PC"],
  ["laptop", "Laptop"],
  ["server", "Server"],
  ["printer", "Printer"],
  ["switch", "Switch"],
  ["router", "Router"],
];
export const NOUNS: Record<Setting, string> = { ip: "IP address", prefix: "prefix", gateway: "gateway" };
const NAMES = Object.keys(NOUNS) as Setting[];
const CHANGES: Options = NAMES.map((name) => [name, `Its ${NOUNS[name]}`]);

const hosts = (kind: unknown) => kind !== "switch" && kind !== "router";
export const isHost = (device: DraftField) => hosts(device.at("type").text);
export const labelOf = (device: DraftField) => device.at("label").text || device.name;

export function editable(device: DraftField): Setting[] {
  const edit = device.at("edit");
  return NAMES.filter((name) => edit.flag() || edit.texts().includes(name));
}

/** `mended` is its part of the solution, which may change only what pupils may. */
export function Device({
  device,
  mended,
  onRemove,
}: {
  device: DraftField;
  mended: DraftField;
  onRemove: () => void;
}) {
  const kind = device.at("type").followedBy((next) => {
    if (!hosts(next))
      for (const each of [mended, ...[...NAMES, "edit"].map((key) => device.at(key))]) each.remove();
    device.at("ips").set(next === "router" ? [""] : undefined);
  });
  const edit = device
    .at("edit")
    .readAs(editable(device))
    .followedBy((allowed) => {
      for (const setting of mended.members)
        if (!(allowed as string[]).includes(setting.name)) setting.remove();
    });
  return (
    <Card>
      <div data-field={device.field} className="flex items-end gap-3">
        <Text at={device.at("label")} label="Device’s name" placeholder={device.name} className="flex-1" />
        <Choice at={kind} label="Kind" options={KINDS} className="w-36" />
        <Remove what={labelOf(device)} onClick={onRemove} />
      </div>
      {isHost(device) && (
        <>
          <Columns>
            <Text at={device.at("ip")} label="IP address" placeholder="None" code />
            <Amount at={device.at("prefix")} label="Prefix" placeholder="24" max={32} />
            <Text at={device.at("gateway")} label="Gateway" placeholder="None" code />
          </Columns>
          <Ticks at={edit} label="Pupils can change" options={CHANGES} />
        </>
      )}
      {kind.text === "router" && (
        <Group at={device.at("ips")} label="Addresses" hint="One for each network that it joins.">
          <Rows at={device.at("ips")} noun="address" addLabel="Add an address">
            {(item, label) => (
              <Text at={item} label={label} placeholder="10.0.0.1/24" bare code required className="flex-1" />
            )}
          </Rows>
        </Group>
      )}
      <More title="Its place on the map">
        <Columns>
          <Amount at={device.at("x")} label="Across, 0 to 100" placeholder="Automatic" max={100} />
          <Amount at={device.at("y")} label="Down, 0 to 100" placeholder="Automatic" max={100} />
        </Columns>
      </More>
    </Card>
  );
}
