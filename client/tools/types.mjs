// Turns each JSON Schema in a folder into TypeScript beside it. Run by scripts/generate_types.py.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "json-schema-to-typescript";

const folder = process.argv[2];
const options = {
  bannerComment: "// Generated from the server's models by scripts/generate_types.py. Do not edit.",
  ignoreMinAndMaxItems: true,
};
for (const file of readdirSync(folder)) {
  const schema = JSON.parse(readFileSync(join(folder, file), "utf8"));
  writeFileSync(join(folder, file.replace(/json$/, "ts")), await compile(schema, "Root", options));
}
