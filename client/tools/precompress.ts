import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(css|js|json|mjs|svg|txt|wasm)$/;
/** Anything smaller fits in one packet as it is. */
const SMALLEST = 1024;
/** Brotli's best setting takes seconds for each megabyte, and the client is built on every install. */
const BROTLI_QUALITY = { small: 9, large: 5 };
const LARGE = 2_000_000;

async function pack(file: string): Promise<void> {
  const data = await readFile(file);
  if (data.length < SMALLEST) return;
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY[data.length > LARGE ? "large" : "small"],
  };
  await writeFile(`${file}.br`, await promisify(brotliCompress)(data, { params }));
  await writeFile(`${file}.gz`, await promisify(gzip)(data, { level: data.length > LARGE ? 6 : 9 }));
}

/** Writes `.br` and `.gz` beside each built or copied file, for the server to send as they are. */
export function precompress(): Plugin {
  let folder = "";
  return {
    name: "precompress",
    apply: "build",
    configResolved(config) {
      folder = resolve(config.root, config.build.outDir);
    },
    writeBundle: {
      order: "post",
      sequential: true,
      async handler() {
        const names = await readdir(folder, { recursive: true });
        await Promise.all(
          names.filter((name) => COMPRESSIBLE.test(name)).map((name) => pack(join(folder, name))),
        );
      },
    },
  };
}
