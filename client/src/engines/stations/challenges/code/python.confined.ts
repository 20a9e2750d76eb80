// The server knows a worker by the ".confined" in its name, and sends it with a policy that bars every request.
import { loadPyodide } from "pyodide";
// @ts-expect-error: the package has no types for this file
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFileContents from "pyodide/pyodide-lock.json?raw";
import harness from "../../../../../../src/twokeys/engines/stations/harness.py?raw";
import type { PythonJob, PythonResult } from "./run";
import { serve } from "./serve";

serve<PythonJob, PythonResult>(async (files) => {
  // Pyodide can only fetch its files, so it is lent a `fetch` that has them already.
  const ownFetch = self.fetch;
  self.fetch = async (url) =>
    new Response(files[String(url).split("/").pop() ?? ""], {
      headers: { "content-type": "application/wasm" },
    });
  const quiet = () => {};
  const python = await loadPyodide({
    indexURL: "/",
    createPyodideModule,
    lockFileContents,
    stdout: quiet,
    stderr: quiet,
  });
  self.fetch = ownFetch;
  const run = python.runPython(`${harness}\nrun`, { globals: python.toPy({}) });
  return ({ code, input }, print) => JSON.parse(run(code, input, print));
});
