import type { LabyrinthAction, LabyrinthView } from "../../api/labyrinth";
import type { EngineModule } from "../engine";
import { LabyrinthPlay, Summary } from "./LabyrinthPlay";

export default { Play: LabyrinthPlay, Summary, curtainCall: true } satisfies EngineModule<
  LabyrinthView,
  LabyrinthAction
>;
