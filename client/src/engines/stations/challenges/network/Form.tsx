import { Network } from "lucide-react";
import { useState } from "react";
import type { NetworkDevice } from "../../api";
import { useEditing } from "../../editor/context";
import { type DraftField, freeName } from "../../editor/draftField";
import { Answer, answerFault } from "../../editor/fields/answers";
import { Add, Columns, Group, Rows } from "../../editor/fields/frames";
import { Choice, type Options, Text, Tick } from "../../editor/fields/inputs";
import type { FormProps, StationType } from "../../editor/form";
import { Device, editable, isHost, KINDS, labelOf, NOUNS } from "./DeviceForm";
import { type Cable, placesOf } from "./layout";
import { NetworkMap } from "./NetworkMap";

const ADDRESS = "0.0.0.0";

function drawn(device: DraftField): NetworkDevice {
  return {
    id: device.name,
    type: KINDS.find(([kind]) => kind === device.at("type").text)?.[0] ?? "pc",
    label: labelOf(device),
    ip: device.at("ip").text,
    prefix: device.at("prefix").number ?? 24,
    gateway: device.at("gateway").text,
    ips: device.at("ips").texts(),
    edit: editable(device),
    x: device.at("x").number ?? null,
    y: device.at("y").number ?? null,
  };
}

const optionsOf = (devices: DraftField[]): Options => devices.map((device) => [device.name, labelOf(device)]);

function Cables({ at, noun, devices }: { at: DraftField; noun: string; devices: DraftField }) {
  const ends = [
    devices.keys.at(-1),
    (devices.members.find((device) => !isHost(device)) ?? devices.members[0])?.name,
  ];
  return (
    <Rows at={at} noun={noun} fresh={ends.map((end) => end ?? "")}>
      {(cable, label) =>
        ["from", "to"].map((end, index) => (
          <Choice
            key={end}
            at={cable.at(index)}
            label={`${label} ${end}`}
            options={optionsOf(devices.members)}
            bare
            className="flex-1"
          />
        ))
      }
    </Rows>
  );
}

/** A file may give a ping as a pair. */
const pingIn = (ping: DraftField) =>
  ping.items.length ? ping.readAs({ from: ping.at(0).text, to: ping.at(1).text }) : ping;

function Pings({ at, devices }: { at: DraftField; devices: DraftField }) {
  const hosts = devices.members.filter(isHost);
  const answering = optionsOf(devices.members.filter((device) => device.at("type").text !== "switch"));
  return (
    <Group at={at} label="Pings that must work">
      <Rows at={at} noun="ping" fresh={{ from: hosts[0]?.name, to: hosts.at(-1)?.name }} most={20}>
        {(ping, label) => {
          const [from, to] = [pingIn(ping).at("from"), pingIn(ping).at("to")];
          const typed = !devices.keys.includes(to.text);
          return (
            <>
              <Choice at={from} label={`${label} from`} options={optionsOf(hosts)} bare className="flex-1" />
              <Choice
                at={typed ? to.at("kind").readAs(ADDRESS) : to}
                label={`${label} to`}
                options={[...answering, [ADDRESS, "An address…"]]}
                onChoose={(target) => to.set(target)}
                bare
                className="flex-1"
              />
              {typed && <Text at={to} label={`${label} address`} bare code required className="flex-1" />}
            </>
          );
        }}
      </Rows>
    </Group>
  );
}

function Form({ station }: FormProps) {
  const [config, mended] = [station.at("config"), station.at("solution", "answer")];
  const [devices, links, cables] = [config.at("devices"), config.at("links"), config.at("cables")];
  const [picked, setPicked] = useState<string>();
  const faulty = useEditing().problems.flatMap(({ path }) =>
    devices.members.filter((each) => `${path.join(".")}.`.startsWith(`${each.field}.`)),
  );
  const device = devices.members.find(({ name }) => name === picked) ?? faulty[0] ?? devices.members[0];
  const shown = devices.members.map(drawn);
  const plugged = links.items
    .map((link): Cable => [link.at(0).text, link.at(1).text])
    .filter((ends) => ends.every((end) => devices.keys.includes(end)));

  const add = () => {
    const id = freeName("device", devices.keys);
    devices.at(id).set({ type: "pc", label: freeName("PC ", devices.members.map(labelOf)) });
    setPicked(id);
  };
  const remove = (id: string) => {
    const without = (list: DraftField, ends: (item: DraftField) => string[]) => {
      if (list.given)
        list.set(list.items.filter((item) => !ends(item).includes(id)).map(({ value }) => value));
    };
    for (const list of [links, mended.at("links")]) without(list, (cable) => cable.texts());
    without(config.at("targets"), (ping) => pingIn(ping).members.map(({ text }) => text));
    mended.at("devices", id).remove();
    devices.at(id).remove();
  };
  return (
    <>
      <Group
        at={devices}
        label="Devices"
        hint="Set up the network as pupils find it, with its fault. Click a device to change it."
      >
        <NetworkMap
          devices={shown}
          places={placesOf(shown, plugged)}
          cables={plugged}
          working={false}
          addressOf={({ type, ip, ips }) => (type === "router" ? (ips[0] ?? "") : ip)}
          picked={device?.name}
          onPick={setPicked}
        />
        {device && (
          <div onFocusCapture={() => setPicked(device.name)}>
            <Device
              key={device.name}
              device={device}
              mended={mended.at("devices", device.name)}
              onRemove={() => remove(device.name)}
            />
          </div>
        )}
        <Add onClick={add}>Add a device</Add>
      </Group>
      <Group at={links} label="Cables">
        <Cables at={links} noun="cable" devices={devices} />
      </Group>
      <Tick
        checked={cables.flag()}
        onChange={(on) => {
          cables.set(on);
          if (!on) mended.at("links").remove();
        }}
      >
        Pupils can plug and unplug cables
      </Tick>
      <Pings at={config.at("targets")} devices={devices} />
      <Answer station={station}>
        <Group
          at={mended}
          label="One way to mend it"
          hint="This proves that it can be done. Any setup that makes the pings work is accepted."
        >
          {devices.members
            .filter((each) => editable(each).length)
            .map((each) => (
              <Columns key={each.name}>
                {editable(each).map((setting) => (
                  <Text
                    key={setting}
                    at={mended.at("devices", each.name, setting)}
                    label={`${labelOf(each)}: right ${NOUNS[setting]}`}
                    placeholder="As it is"
                    code
                  />
                ))}
              </Columns>
            ))}
          {cables.flag() && (
            <Cables
              at={mended.at("links").readAs(mended.at("links").value ?? links.value)}
              noun="mended cable"
              devices={devices}
            />
          )}
        </Group>
      </Answer>
    </>
  );
}

export default {
  name: "Network",
  about: "Mend addresses and cables",
  rank: 14,
  icon: Network,
  fresh: {
    config: {
      devices: {
        pc: { type: "pc", label: "Office PC", ip: "10.0.0.5", gateway: "10.0.0.9", edit: ["gateway"] },
        switch: { type: "switch", label: "Switch" },
        router: { type: "router", label: "Router", ips: ["10.0.0.1/24", "10.0.1.1/24"] },
        web: { type: "server", label: "Web server", ip: "10.0.1.10", gateway: "10.0.1.1" },
      },
      links: [
        ["pc", "switch"],
        ["switch", "router"],
        ["router", "web"],
      ],
      targets: [{ from: "pc", to: "web" }],
    },
    solution: { answer: { devices: { pc: { gateway: "10.0.0.1" } } } },
  },
  Form,
  problems: (station) =>
    station.at("solution", "answer").given
      ? []
      : answerFault(station, "Give one way to mend it, to be sure that pupils can.", true),
  reworded: {
    nothing_editable: ({ message }) => `${message} Let them change a device’s settings, or the cables.`,
    router_without_addresses: ({ message }) => message,
    does_not_solve: ({ message }) => `${message} Try it, to see which ping fails.`,
  },
} satisfies StationType;
