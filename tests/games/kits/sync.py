from twokeys.engines.sync.actions import Answer, Continue, Count, Replay
from twokeys.engines.sync.answers import as_action
from twokeys.engines.sync.game import ROUND_TYPES, Sync
from twokeys.rules.engine import Move
from twokeys.rules.pairs import PAIR, partner


def any_answer(kind, question, rng):
    ids = [option.id for option in question.choices]
    if kind == "telepathy":
        return [f"word{rng.randrange(10**6)}"]
    return rng.sample(ids, len(ids) if kind == "rank" else 1)


def wrong_moves(game, state, ctx, rng):
    seat, asked = rng.choice(PAIR), state.attempt.waiting
    moves = [Move(seat, Continue()), Move(seat, Replay()), Move(seat, Answer(question_id="none", text="no"))]
    moves.append(Move(seat, Count(reveal=rng.randrange(len(state.reveals) + 1), count=rng.random() < 0.8)))
    if asked:
        kind = game.rounds[state.attempt.round].type
        question_id = game.questions.id_of(kind, asked.index)
        guess = any_answer(kind, game.questions.of(kind)[asked.index], rng)
        moves.append(Move(seat, Answer(question_id=question_id, option_id="not an option")))
        moves.append(Move(seat, as_action(kind, question_id, guess)))
    return moves


def redraw(game, state, seat, rng):
    """Changes the partner's face-down answer, and every question that is still to come."""
    data, shown = game.model_dump(mode="json"), set()
    for attempt in state.attempts:
        kind = game.rounds[attempt.round].type
        bank, waiting = game.questions.of(kind), attempt.waiting
        for asked in attempt.asked:
            if asked.revealed or asked is waiting:
                shown.add((kind, asked.index))
            else:
                asked.index = rng.randrange(len(bank))
        if waiting and partner(seat) in waiting.answers:
            waiting.answers[partner(seat)] = any_answer(kind, bank[waiting.index], rng)
        if waiting and waiting.dealt:
            rng.shuffle(waiting.dealt[partner(seat)])
    for kind in ROUND_TYPES:
        for index, question in enumerate(data["questions"][kind]):
            if (kind, index) not in shown:
                question["prompt"] = f"other {rng.random()}"
    data["endings"] = {name: f"other {rng.random()}" for name in data["endings"]}
    return Sync.model_validate(data), state
