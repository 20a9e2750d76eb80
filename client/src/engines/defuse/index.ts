import type { DefuseView } from "../../api/defuse";
import type { EngineModule } from "../engine";
import type { Action } from "./context";
import { DefusePlay } from "./DefusePlay";
import { Summary } from "./Summary";

export default { Play: DefusePlay, Summary, curtainCall: true, ownClock: true } satisfies EngineModule<
  DefuseView,
  Action
>;
