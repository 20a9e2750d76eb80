import { expect, it } from "vitest";
import { fitted, NODE, placesOf } from "./layout";

const device = (id, type) => ({ id, type, x: null, y: null });

it.each([
  [2, 335],
  [5, 335],
  [12, 335],
  [12, 570],
])("keeps a switch, %i hosts and a spare apart in %i pixels", (count, room) => {
  const hosts = Array.from({ length: count }, (_, number) => device(`pc${number}`, "pc"));
  const cables = hosts.map(({ id }) => [id, "sw"]);
  const map = fitted(placesOf([...hosts, device("sw", "switch"), device("spare", "laptop")], cables), room);
  const points = [...map.places.values()].map(({ x, y }) => [
    x * (map.width - NODE.width),
    y * (map.height - NODE.height),
  ]);
  const gaps = points.flatMap(([x, y], index) =>
    points.slice(0, index).map(([x2, y2]) => Math.hypot(x - x2, y - y2)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(88);
  if (count <= 5) expect(map.width).toBe(room);
});
