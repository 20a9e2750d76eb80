import type { StationsAction, StationsView } from "../../../api/stations";
import type { EngineProps } from "../../engine";

export type PlayProps = EngineProps<StationsView, StationsAction>;
