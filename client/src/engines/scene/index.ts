import type { SceneAction, SceneView } from "../../api/scene";
import type { EngineModule } from "../engine";
import { Online, Options } from "./Online";

export default { Play: Online, Options, curtainCall: true, fullBleed: true } satisfies EngineModule<
  SceneView,
  SceneAction
>;
