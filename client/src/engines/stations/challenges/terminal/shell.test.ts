import { expect, it } from "vitest";
import { complete, execute } from "./shell";

const machine = {
  fs: {
    "/": ["home"],
    "/home": ["sam"],
    "/home/sam": ["notes.txt", "my work", ".old", "now.txt"],
    "/home/sam/my work": [],
    "/home/sam/.old": ["key"],
  },
  files: { "/home/sam/notes.txt": "Tŷ", "/home/sam/now.txt": "", "/home/sam/.old/key": "falcon" },
  allowedCommands: ["ls", "cd", "cat", "pwd"],
  cwd: "/home/sam",
  user: "sam",
};
const run = (typed) => execute(machine, "/home/sam", typed, (key) => `<${key}>`);

it.each([
  ["ls", ["my work/", "notes.txt", "now.txt"]],
  ["Ls –a .old", ["./", "../", "key"]],
  ["ls -l notes.txt", ["-rw-r--r-- sam    3 notes.txt"]],
  ["ls -z", ["<badOption>"]],
  ["cat ~/.old/../.old/key", ["falcon"]],
  ["cat .old constructor", ["<isFolder>", "<missing>"]],
  ["cd notes.txt", ["<notFolder>"]],
  ["help", ["<unknown>"]],
  ["  ", []],
])("answers %s", (typed, lines) => expect(run(typed).lines.map((line) => line.text)).toEqual(lines));

it.each([
  ["cd ../../..", "/"],
  ["cd", "/home/sam"],
  ["cd my\\ work/", "/home/sam/my work"],
  ["cd “my work”", "/home/sam/my work"],
  ["cd nowhere", "/home/sam"],
])("moves with %s", (typed, cwd) => expect(run(typed).cwd).toBe(cwd));

it.each([
  ["pw", "pwd "],
  ["cat n", "cat no"],
  ["cd m", "cd my\\ work/"],
  ["cat .old/", "cat .old/key "],
  ["cat zebra", "cat zebra"],
])("completes %s", (typed, line) => expect(complete(machine, "/home/sam", typed).line).toBe(line));

it("offers a hidden name only after its dot", () => {
  expect(complete(machine, "/home/sam", "cd ").choices).not.toContain(".old/");
  expect(complete(machine, "/home/sam", "cd .").choices).toEqual([".old/"]);
});
