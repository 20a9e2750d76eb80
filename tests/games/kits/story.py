from twokeys.engines.story.actions import Accuse, Continue, PinClue, Propose, RequestHint, SubmitGuess
from twokeys.engines.story.game import Story
from twokeys.rules.engine import Move
from twokeys.rules.pairs import PAIR, partner


def wrong_moves(game, state, ctx, rng):
    stage, seat = game.stages[state.chapter], rng.choice(PAIR)
    every_clue = [clue for each in game.stages for clue in (*each.clues.a, *each.clues.b)]
    moves = [
        Move(seat, SubmitGuess(lock_id=stage.lock_id, value="certainly not")),
        Move(seat, SubmitGuess(lock_id=game.stages[-1].lock_id, value="too soon")),
        Move(seat, RequestHint(lock_id=stage.lock_id, tier=rng.choice([1, 3]))),
        Move(seat, PinClue(clue_id=rng.choice(every_clue).id)),
        Move(seat, Propose(answers={"who": "nobody"})),
    ]
    if not state.stages[-1].solved:
        moves.append(Move(seat, Continue()))
    if state.proposal is None:
        moves.append(Move(seat, Accuse()))
    return moves


def answers(game, state, ctx):
    lock, record = game.stages[state.chapter].lock, state.stages[-1]
    if lock is None or record.solved:
        return []
    typed = list(lock.answers)
    if lock.input_type != "number":
        typed += [f" {answer.swapcase()}! " for answer in lock.answers]
    wait_ms = max(0, record.retry_at - ctx.now)
    return [Move("A", SubmitGuess(lock_id=lock.id, value=value), wait_ms) for value in typed]


def redraw(game, state, seat, rng):
    def other(_=None):
        return f"other {rng.random()}"

    def other_clues():
        return [{"id": other(), "title": other(), "type": "note", "body": other()} for _ in range(3)]

    data = game.model_dump(mode="json")
    for index, stage in enumerate([*data["chapters"], data["finale"]]):
        record = state.stages[index] if index <= state.chapter else None
        lock = stage.get("lock", stage)
        stage["clues"][partner(seat)] = other_clues()
        lock |= {"explanation": other(), "proof": None}
        lock["hints"][record.hints if record else 0 :] = map(
            other, lock["hints"][record.hints if record else 0 :]
        )
        if "answers" in lock:
            lock |= {"answers": [other()], "nearMisses": {other(): other()}}
            if not (record and record.solved):
                lock |= {"successText": other(), "keyName": other()}
        if record is None:
            stage |= {"title": other(), "narrative": other()}
            stage["clues"] |= {seat: other_clues(), "shared": other_clues()}
            lock["prompt"] = other()
    finale = data["finale"]
    finale |= {key: other() for key in ("successEnding", "failEnding", "reveal") if key in finale}
    for question in finale.get("questions", []):
        question["answer"] = rng.choice(
            [o["id"] for o in question["options"] if o["id"] != question["answer"]]
        )
    state.pins[partner(seat)] = [other() for _ in state.pins.get(partner(seat), [])]
    return Story.model_validate(data), state
