import secrets

from twokeys.engines.case import actions, hints
from twokeys.engines.case.case import Case
from twokeys.rules.engine import Move


def options(game):
    if len(game.settings) == 1:
        return [{"seats": 3}]
    return [{"seats": 2, "level": 1}, {"seats": 4, "level": 2}, {"seats": 6, "level": 3}]


def wrong_moves(game, state, ctx, rng):
    case, seat = state.case, rng.choice(state.playing)
    suspect, room = rng.choice(case.suspects), rng.choice(list(case.rooms))
    evidence, holder = rng.choice(list(state.evidence().values()))
    moves = [
        Move(state.holder(suspect), actions.Press(line=rng.choice(suspect.lines).id)),
        Move(seat, actions.Show(line="nobody.0", evidence="nothing")),
        Move(seat, actions.Search(place="nowhere.0")),
        Move(seat, actions.AskHint()),
        Move(seat, actions.Pencil(suspect=suspect.id, time=rng.randrange(5), room=room)),
        Move(seat, actions.Accuse(who=suspect.id, how=case.methods[0].id, why="whim")),
        Move(seat, actions.DealOut(seat=seat)),
    ]
    if state.candles > 1:
        moves += [
            Move(holder, actions.Show(line=line, evidence=evidence.id)) for line in state.pressed.values()
        ]
        moves += [Move(state.holder(room), actions.Search(place=f"{room}.1"))]
    return moves


def other():
    return secrets.token_hex()


def redraw(game, state, seat, rng):
    """The truth, the number, and every sentence and claim that is neither this seat's nor on the table."""
    if state.charge:
        return game, state
    case, data = state.case, state.case.model_dump()
    shown = [entry for entry in state.log if entry.type == "shown"]
    public = {*state.pressed.values(), *(entry.line for entry in shown), *(entry.evidence for entry in shown)}
    held = {name for name, (_, holder) in state.evidence().items() if holder == seat}
    hinting = hints.topic(state) in state.rungs

    for suspect, written in zip(case.suspects, data["suspects"], strict=True):
        if suspect.id in state.broken:
            continue
        written |= {"crack": other(), "secret": other(), "lead": other(), "sense": other()}
        written["story"] |= {"text": other(), "claim": {"kind": "at"}}
        written["place"] = suspect.place if hinting else f"{case.found}.9"
        for line in written["lines"]:
            line["claim"] = {"kind": "at"}
            if state.holder(suspect) != seat and line["id"] not in public:
                line["text"] = other()
        if not hinting:
            written["lie"] = rng.choice(suspect.lines).id
            data["conflicts"][written["lie"]] = data["conflicts"].pop(suspect.lie)
    for card in data["cards"]:
        if card["id"] not in public:
            card["claim"] = {"kind": card["claim"]["kind"] if hinting else "scene"}  # A hint tells its kind.
            card |= {} if card["id"] in held else {"title": other(), "text": other()}
    for memory, written in zip(case.memories, data["memories"], strict=True):
        written |= {"time": 0} | ({} if state.holder(memory) == seat else {"text": other()})
    truth = data["truth"]
    truth |= {"culprit": rng.choice(case.suspects).id, "time": rng.randrange(5), "where": {}}
    truth |= {name: other() for name in ("method", "motive", "scene", "explanation", "deed", "confession")}
    truth |= {} if hinting else {"ending": rng.choice(["coat", "clock"]), "proof": []}
    state.case = Case.model_validate(data | {"number": rng.randrange(10**9)})
    return game, state
