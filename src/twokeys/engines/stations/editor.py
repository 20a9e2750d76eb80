"""What the level editor, uploads and bundles ask of a classroom level."""

from collections.abc import Callable, Mapping

from pydantic import ConfigDict, Field

from twokeys.engines.stations import art, commands, editors_copy, play
from twokeys.engines.stations.actions import LONGEST_KEPT_ANSWER, SubmitAnswer
from twokeys.engines.stations.differences import differences
from twokeys.engines.stations.editors_copy import stations_in
from twokeys.engines.stations.level import Level
from twokeys.engines.stations.values import Value
from twokeys.engines.stations.view import LevelStart, StationView, level_start, stations_view
from twokeys.rules.capabilities import Built, Json, LevelDraft, LevelEditor
from twokeys.rules.engine import Reply
from twokeys.rules.findings import Problem
from twokeys.rules.model import Id, Model
from twokeys.rules.phrases import Phrase
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Invalid


class TryStation(LevelDraft):
    """POST drafts/try gives a Trial, or `station_broken`, or what a pupil's answer would be refused with."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    station_id: Id
    hints: int = Field(default=0, ge=0, le=20)
    """How many to show."""
    submit: bool = False
    value: Value = ""
    code: str | None = Field(default=None, max_length=LONGEST_KEPT_ANSWER)


class Trial(Model):
    station: StationView
    """As a pupil sees it, after the answer if there was one."""
    correct: bool | None
    message: str | None


class StationsEditor(LevelEditor[Level]):
    start_model = LevelStart
    trial_request = TryStation
    trial_reply = Trial

    start_screen = staticmethod(level_start)
    build = staticmethod(editors_copy.build)
    with_solutions = staticmethod(editors_copy.with_solutions)
    record_outputs = staticmethod(commands.record_outputs)
    model_contents = staticmethod(art.model_contents)
    differences = staticmethod(differences)

    def in_draft(self, problem: Problem, built: Built) -> Problem | None:
        if problem.path[2:] and any(told.path[:2] == problem.path[:2] for told in built.problems):
            return None
        is_hash = any(str(part).endswith(("Hash", "Hashes")) for part in problem.path[2:])
        if is_hash and problem.code not in ("unknown_field", "empty_hashed_answer"):
            problem = problem.at(problem.path)
            problem.fix = Phrase("check_solution")
        return problem

    def admit(self, contents: Json) -> None:
        if not isinstance(contents.get("stations"), dict):
            raise Invalid("not_a_level.no_stations")

    def with_answers(self, draft: Json, earlier: Json) -> Json:
        unsolved = {name: each for name, each in stations_in(draft).items() if "solution" not in each}
        found = editors_copy.to_editors_copy(draft | {"stations": unsolved}, earlier)
        return draft | {"stations": draft["stations"] | found["stations"]}

    def trial(self, asked: TryStation, playable: Callable[[Json], Level]) -> Trial:
        """In a level of its own, so that the rest of the draft need not be finished."""
        name, station = asked.station_id, stations_in(asked.draft).get(asked.station_id)
        if station is None:
            raise Invalid("unknown_station", name=name)
        alone = {
            "roomCode": "TRY",
            "title": "Try",
            "salt": asked.draft.get("salt"),
            "exit": {"station": name},
        }
        level = playable(alone | {"stations": {name: station | {"lockedBy": []}}})
        ctx = PlayContext(0, 0, level.salt, True)
        state, reply = play.begin(level, ctx), Reply()
        state.stations[name].hints = min(asked.hints, len(level.stations[name].hints))
        if asked.submit:
            answer = SubmitAnswer(station_id=name, value=asked.value, code=asked.code)
            reply = play.submit(level, state, answer, ctx)
        return Trial(
            station=stations_view(level, state).stations[0], correct=reply.correct, message=reply.message
        )

    def art_paths(self, level: Level) -> list[str]:
        return [written for _, written in level.art()]

    def art_names(self, level: Level) -> Mapping[str, str]:
        return level.assets.art

    def moved(self, level: Level, draft: Json, code: str, paths: Mapping[str, str]) -> tuple[Level, Json]:
        built, draft = (
            art.moved(level, each, paths) | {"roomCode": code}
            for each in (level.model_dump(mode="json"), draft)
        )
        return type(level).model_validate(built), draft

    def objects_needed(self, level: Level) -> list[str]:
        return list(dict.fromkeys([*level.stations, *level.displays, *level.posters]))

    def language(self, level: Level) -> str:
        return level.language

    def with_translations(self, level: Level, translations: Mapping[str, Level]) -> Level:
        return level.model_copy(update={"translations": dict(translations)})
