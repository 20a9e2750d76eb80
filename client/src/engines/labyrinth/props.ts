import type { LabyrinthAction, LabyrinthView } from "../../api/labyrinth";
import type { EngineProps } from "../engine";

export type MazeProps = EngineProps<LabyrinthView, LabyrinthAction>;
