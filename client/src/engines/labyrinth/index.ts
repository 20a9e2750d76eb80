import type { EngineModule } from "../engine";
import type { LabyrinthAction, LabyrinthView } from "./api";
import { LabyrinthPlay, Summary } from "./LabyrinthPlay";

export default {
  Play: LabyrinthPlay,
  Summary,
  curtainCall: true,
  shareLines: ({ lanternsFound, lanternsRequired, trapsSprung }, { result }, t) => [
    "🏮".repeat(lanternsFound) + "⚫".repeat(lanternsRequired - lanternsFound),
    t("share", { steps: result?.figures.steps, traps: trapsSprung }),
  ],
} satisfies EngineModule<LabyrinthView, LabyrinthAction>;
