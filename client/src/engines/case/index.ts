import type { EngineModule } from "../engine";
import type { CaseAction, CaseView } from "./api";
import { CasePlay } from "./CasePlay";
import { Summary } from "./reveal/Reveal";
import { shareLines } from "./share";

export default { Play: CasePlay, Summary, shareLines, curtainCall: true } satisfies EngineModule<
  CaseView,
  CaseAction
>;
