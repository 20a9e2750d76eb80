// The rivals run no rules. For each step they are handed the views that Two Keys sent, ready made.
import { readFileSync } from "node:fs";

/** By step, then by seat. Null where that seat's view did not change. */
export const views = JSON.parse(readFileSync(process.argv[2], "utf8")).map((step) =>
  step.views.map((view) => JSON.parse(view)),
);
