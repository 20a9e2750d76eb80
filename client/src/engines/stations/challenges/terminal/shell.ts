// A pretend shell over a station's files.
import type { ChallengeOf } from "../challenge";

type Machine = ChallengeOf<"terminal">;
type Say = (key: string, facts?: Record<string, string>) => string;

export interface Line {
  text: string;
  tone?: "folder" | "fault" | "echo";
}

export interface Reply {
  cwd: string;
  lines: Line[];
  clear?: boolean;
}

const isFolder = (machine: Machine, path: string) => Object.hasOwn(machine.fs, path);
const isFile = (machine: Machine, path: string) => Object.hasOwn(machine.files, path);

function homeOf(machine: Machine): string {
  const home = `/home/${machine.user}`;
  return isFolder(machine, home) ? home : machine.cwd;
}

function resolve(machine: Machine, cwd: string, name: string): string {
  const written = name.replace(/^~(?=\/|$)/, () => homeOf(machine));
  const steps: string[] = [];
  for (const step of (written.startsWith("/") ? written : `${cwd}/${written}`).split("/")) {
    if (step === "..") steps.pop();
    else if (step && step !== ".") steps.push(step);
  }
  return `/${steps.join("/")}`;
}

/** Quotes and backslashes keep a name with spaces whole. A phone's curly quotes and long dashes work too. */
function wordsOf(typed: string): string[] {
  const plain = typed.replace(/[“”]/g, '"').replace(/[‘’]/g, "'").replace(/ [–—]/g, " -");
  const words = plain.match(/(?:\\.|"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/\\(.)|"([^"]*)"|'([^']*)'/g, "$1$2$3"));
}

export function execute(machine: Machine, cwd: string, typed: string, say: Say): Reply {
  const [word, ...names] = wordsOf(typed);
  if (word === undefined) return { cwd, lines: [] };
  const command = machine.allowedCommands.find((each) => each === word.toLowerCase());
  const fault = (key: string, name = ""): Line[] => [
    { text: say(key, { command: word, name, commands: machine.allowedCommands.join(", ") }), tone: "fault" },
  ];
  const find = (name: string) => resolve(machine, cwd, name);

  switch (command) {
    case "pwd":
      return { cwd, lines: [{ text: cwd }] };
    case "clear":
      return { cwd, lines: [], clear: true };
    case "help": {
      const lines = machine.allowedCommands.map((each) => ({ text: each.padEnd(6) + say(`help.${each}`) }));
      return { cwd, lines: [...lines, { text: say("help.keys") }] };
    }
    case "cd": {
      const name = names.join(" ") || "~";
      if (isFolder(machine, find(name))) return { cwd: find(name), lines: [] };
      return { cwd, lines: fault(isFile(machine, find(name)) ? "notFolder" : "missing", name) };
    }
    case "cat": {
      const read = (name: string) =>
        isFile(machine, find(name))
          ? [{ text: machine.files[find(name)] ?? "" }]
          : fault(isFolder(machine, find(name)) ? "isFolder" : "missing", name);
      return { cwd, lines: names.length ? names.flatMap(read) : fault("noName") };
    }
    case "ls": {
      const options = names.filter((name) => name.startsWith("-"));
      const unknown = options.find((option) => !/^-[al]+$/.test(option));
      if (unknown) return { cwd, lines: fault("badOption", unknown) };
      const wanted = names.filter((name) => !options.includes(name));
      const list = (name: string): Line[] => {
        const path = find(name);
        if (!isFolder(machine, path) && !isFile(machine, path)) return fault("missing", name);
        const heading = wanted.length > 1 && isFolder(machine, path) ? [{ text: `${name}:` }] : [];
        return [...heading, ...listing(machine, path, name, options.join(""))];
      };
      return { cwd, lines: (wanted.length ? wanted : ["."]).flatMap(list) };
    }
    default:
      return { cwd, lines: fault("unknown", word) };
  }
}

function listing(machine: Machine, path: string, written: string, options: string): Line[] {
  const entry = (name: string, at: string): Line => {
    const folder = isFolder(machine, at);
    const size = folder ? 4096 : new TextEncoder().encode(machine.files[at]).length;
    const details = `${folder ? "drwxr-xr-x" : "-rw-r--r--"} ${machine.user} ${String(size).padStart(4)} `;
    const text = (options.includes("l") ? details : "") + name;
    return folder ? { text: `${text}/`, tone: "folder" } : { text };
  };
  if (!isFolder(machine, path)) return [entry(written, path)];
  return [".", "..", ...[...(machine.fs[path] ?? [])].sort()]
    .filter((name) => options.includes("a") || !name.startsWith("."))
    .map((name) => entry(name, resolve(machine, path, `./${name}`)));
}

/** What Tab makes of the line, and the names that it could still become. */
export function complete(machine: Machine, cwd: string, typed: string): { line: string; choices: string[] } {
  const last = typed.match(/(?:\\.|\S)*$/)?.[0] ?? "";
  const before = typed.slice(0, typed.length - last.length);
  const word = wordsOf(last)[0] ?? "";
  const folder = word.slice(0, word.lastIndexOf("/") + 1);
  const start = word.slice(folder.length);
  const path = resolve(machine, cwd, folder);
  const names = before.trim()
    ? (machine.fs[path] ?? [])
        // A hidden name is not given away until its dot is typed.
        .filter((name) => start.startsWith(".") || !name.startsWith("."))
        .map((name) => (isFolder(machine, resolve(machine, path, `./${name}`)) ? `${name}/` : name))
    : machine.allowedCommands;
  const choices = names.filter((name) => name.startsWith(start));
  let shared: string = choices[0] ?? start;
  while (!choices.every((name) => name.startsWith(shared))) shared = shared.slice(0, -1);
  const ending = choices.length === 1 && !shared.endsWith("/") ? " " : "";
  return { line: before + (folder + shared).replace(/[\s'"\\]/g, "\\$&") + ending, choices };
}

export function promptOf(machine: Machine, cwd: string): string {
  const home = `/home/${machine.user}`;
  const place = `${cwd}/`.startsWith(`${home}/`) ? `~${cwd.slice(home.length)}` : cwd;
  return `${machine.user}@${machine.host}:${place}$`;
}
