import { expect, it } from "vitest";
import { layOut, liveIn } from "./circuit";

it.each([
  ["AND", "0001"],
  ["NAND", "1110"],
  ["OR", "0111"],
  ["NOR", "1000"],
  ["XOR", "0110"],
  ["XNOR", "1001"],
])("follows the truth table of %s", (type, column) => {
  const circuit = { inputs: ["A", "B"], gates: [{ id: "g", type, inputs: ["A", "B"] }], output: "g" };
  const outputs = ["00", "01", "10", "11"].map((pattern) => Number(liveIn(circuit, pattern).has("g")));
  expect(outputs.join("")).toBe(column);
});

it("carries a long wire past a gate, not through it", () => {
  const gates = [
    { id: "g1", type: "AND", inputs: ["A", "C"] },
    { id: "g2", type: "OR", inputs: ["g1", "B"] },
  ];
  const parts = layOut({ inputs: ["A", "B", "C"], gates, output: "g2" });
  const [gate, lane] = parts.filter((part) => part.column === 1);
  expect([gate.kind, lane.kind, lane.signal]).toEqual(["AND", "lane", "B"]);
  expect(Math.abs(gate.y - lane.y)).toBeGreaterThan(30);
});
