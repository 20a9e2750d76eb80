// Builds the classroom model, and the script behind `twokeys optimize-model`, unless both are up to date.
import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

const MODEL = "../content/models/ca02.glb";
const SCRIPTS = "../src/twokeys/cli/node";
const STAMP = "tools/.built";
const SOURCES = ["tools/**/*.ts", "src/engines/stations/model/optimize.ts"];

const hash = createHash("sha256");
for (const file of globSync(SOURCES).sort()) hash.update(readFileSync(file));
const wanted = hash.digest("hex");
const built = [MODEL, `${SCRIPTS}/optimize-model.mjs`, STAMP].every(existsSync);

if (!built || readFileSync(STAMP, "ascii") !== wanted) {
  const [{ buildClassroom }, { build }] = await Promise.all([import("./classroom/index.ts"), import("vite")]);
  mkdirSync("../content/models", { recursive: true });
  writeFileSync(MODEL, await buildClassroom());
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    // Its Node build needs sharp, which is native code. Pillow shrinks the textures in its place.
    resolve: {
      alias: {
        "ndarray-pixels": `${process.cwd()}/node_modules/ndarray-pixels/dist/ndarray-pixels-browser.js`,
      },
    },
    ssr: { noExternal: true },
    build: {
      ssr: "tools/optimize-model.ts",
      outDir: SCRIPTS,
      emptyOutDir: true,
      minify: true,
      rolldownOptions: { output: { entryFileNames: "[name].mjs" } },
    },
  });
  writeFileSync(STAMP, wanted);
}
