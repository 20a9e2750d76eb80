// Runs Python and SQL as a station does. Nothing is downloaded until it is first used.
import pythonWasm from "pyodide/pyodide.asm.wasm?url";
import pythonLibrary from "pyodide/python_stdlib.zip?url";
import sqlWasm from "sql.js/dist/sql-wasm-browser.wasm?url";
import { type Cut, type RunOptions, Sandbox } from "./sandbox";

export interface Fault {
  /** `setup` is a mistake in the station's own schema or seed. */
  kind: "curly_quotes" | "no_input" | "exception" | "setup" | Cut;
  line: number | null;
  /** Python's or SQLite's own words. A run that was cut short has none. */
  text: string;
}

export interface Ending {
  /** There was more output than is kept. */
  truncated: boolean;
  error: Fault | null;
}

export interface PythonJob {
  code: string;
  input: string;
}
export type PythonResult = Ending & { output: string };

export interface SqlJob {
  schema: string;
  seed: string;
  code: string;
}
export type Cell = string | number | null;
export type SqlResult = Ending & { columns: string[]; rows: Cell[][] };

const python = new Sandbox<PythonJob, PythonResult>(
  () => new Worker(new URL("./python.confined.ts", import.meta.url), { type: "module" }),
  {
    "pyodide.asm.wasm": { url: pythonWasm, bytes: 9_600_000 },
    "python_stdlib.zip": { url: pythonLibrary, bytes: 2_500_000 },
  },
);
const sql = new Sandbox<SqlJob, SqlResult>(
  () => new Worker(new URL("./sql.confined.ts", import.meta.url), { type: "module" }),
  { "sql.wasm": { url: sqlWasm, bytes: 690_000 } },
);

export const loadPython = python.load;
export const loadSql = sql.load;

/** One run. A station is handed the `output` of a run for each of its tests. */
export async function runPython(job: PythonJob, options: RunOptions = {}): Promise<PythonResult> {
  let output = "";
  const onPrint = (text: string) => {
    output += text;
    options.onPrint?.(text);
  };
  const outcome = await python.run(job, { ...options, onPrint });
  return "result" in outcome ? outcome.result : { output, ...cutShort(outcome.cut) };
}

/** Builds the database afresh. A station is handed the `rows`, which are those of the last query. */
export async function runSql(job: SqlJob, options: RunOptions = {}): Promise<SqlResult> {
  const outcome = await sql.run(job, options);
  return "result" in outcome ? outcome.result : { columns: [], rows: [], ...cutShort(outcome.cut) };
}

function cutShort(kind: Cut): Ending {
  return { truncated: false, error: { kind, line: null, text: "" } };
}
