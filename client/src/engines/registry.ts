import i18next from "i18next";
import type { EngineModule } from "./engine";

// biome-ignore lint/suspicious/noExplicitAny: the server pairs each engine with its own view and actions
export type AnyEngine = EngineModule<any, any>;

/** One line for each engine, under the name that the server gives it. */
const ENGINES: Record<string, () => Promise<{ default: AnyEngine }>> = {
  scene: () => import("./scene"),
  stations: () => import("./stations"),
  story: () => import("./story"),
  defuse: () => import("./defuse"),
  sync: () => import("./sync"),
  labyrinth: () => import("./labyrinth"),
};

const loading = new Map<string, Promise<AnyEngine>>();

async function fetchEngine(name: string): Promise<AnyEngine> {
  const load = ENGINES[name];
  if (!load) throw new Error(`This client has no "${name}" engine.`);
  const [module] = await Promise.all([load(), i18next.loadNamespaces(name)]);
  return module.default;
}

/** An engine with its strings. The promise is the same each time, as React's `use` needs. */
export function loadEngine(name: string): Promise<AnyEngine> {
  const engine = loading.get(name) ?? fetchEngine(name);
  loading.set(name, engine);
  return engine;
}
