// The Node half of `twokeys optimize-model`: SOURCE TARGET COMMAND...
// COMMAND turns a picture on its input into WebP on its output. The report is printed as JSON.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { ModelError, optimizeModel, type Shrink } from "../src/engines/stations/model/optimize.ts";

const [source = "", target = "", program = "", ...options] = process.argv.slice(2);

const shrink: Shrink = async (picture, side) => ({
  bytes: execFileSync(program, [...options, String(side)], {
    input: picture.bytes,
    maxBuffer: Infinity,
    stdio: "pipe",
  }),
  type: "image/webp",
});

try {
  const { bytes, ...report } = await optimizeModel(new Uint8Array(readFileSync(source)), shrink);
  writeFileSync(target, bytes);
  console.log(JSON.stringify(report));
} catch (error) {
  if (!(error instanceof ModelError)) throw error;
  console.log(JSON.stringify({ error: error.message }));
}
