from functools import cache

from tests.support.levels import TEMPLATE_ANSWERS, wrong_value
from twokeys.content.editors_copies import parse
from twokeys.content.files import shipped_folder
from twokeys.engines import ENGINES
from twokeys.engines.stations.actions import GoAway, SubmitAnswer, TakeHint
from twokeys.engines.stations.editors_copy import build
from twokeys.engines.stations.guide import winning_value
from twokeys.engines.stations.level import Level
from twokeys.rules.engine import Move


@cache
def _solutions(code, language):
    path = shipped_folder() / "levels" / f"{code}{'' if language == 'en' else '.' + language}.draft.json"
    return build(TEMPLATE_ANSWERS if code == "NEW" else parse(path.name, path.read_bytes())[1]).solutions


def _solved(game):
    return game.model_copy(update={"solutions": _solutions(game.code, game.language)})


def _open(state):
    return [
        name for name, record in state.stations.items() if record.reached_at is not None and not record.solved
    ]


def solve(game, state, ctx):
    return ENGINES["stations"].solve(_solved(game), state, ctx)


def wrong_moves(game, state, ctx, rng):
    name = rng.choice(_open(state))
    moves = [TakeHint(station_id=name, tier=rng.choice([1, 3])), GoAway(absence="once")]
    moves += [
        SubmitAnswer(station_id=other, value="0")
        for other in ("nowhere", *game.stations)
        if other not in _open(state)
    ][:2]
    if (value := wrong_value(game.stations[name])) is not None:
        moves.append(SubmitAnswer(station_id=name, value=value))
    return [Move("team", action) for action in moves]


def answers(game, state, ctx):
    level = _solved(game)
    return [
        Move("team", SubmitAnswer(station_id=name, value=value))
        for name in _open(state)[:1]
        for value in (winning_value(level, name), *getattr(level.solutions.get(name), "also", ()))
    ]


def redraw(game, state, seat, rng):
    def other():
        return rng.randbytes(32).hex()

    data = game.model_dump(mode="json") | {"salt": other()}
    data["exit"]["message"] = other()
    for name, station in data["stations"].items():
        record = state.stations[name]
        station |= {"answerHash": other(), "otherHashes": [other()]}
        station["config"] |= {key: other() for key in station["config"] if key.startswith("expected")}
        station["hints"][record.hints :] = [other() for _ in station["hints"][record.hints :]]
        if not record.solved:
            station["reward"] = other()
        if record.reached_at is None:
            station |= {"prompt": other(), "screen": {"text": other()}, "hints": [other()]}
            if station["type"] not in ("python", "sql"):  # Their runtimes start loading in the lobby.
                station |= {"type": "text", "config": {"placeholder": other()}}
            else:
                station["config"]["starter"] = other()
    return Level.model_validate(data), state
