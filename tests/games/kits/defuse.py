from twokeys.engines.defuse.actions import Arm, Handle
from twokeys.engines.defuse.game import Defuse
from twokeys.engines.defuse.modules.button import Push, Release
from twokeys.engines.defuse.modules.keypad import Press
from twokeys.engines.defuse.modules.morse import BAND, Transmit
from twokeys.engines.defuse.modules.passwords import Spell
from twokeys.engines.defuse.modules.scales import OpenTin, Repack, Weigh
from twokeys.engines.defuse.modules.simon import LENSES, Echo
from twokeys.engines.defuse.modules.wires import Cut
from twokeys.engines.defuse.play import deal
from twokeys.rules.engine import Move
from twokeys.rules.play_context import PlayContext


def fumbles(page, part, rng):
    """Moves made on a module with no help from the manual."""
    match part.kind:
        case "wires":
            return [Cut(wire=rng.randint(1, 7))]
        case "button":
            return [Push(), Release(figure=1), Release(figure=4)]
        case "keypad":
            return [Press(key=rng.randint(1, 4))]
        case "scales":
            left, right = rng.sample(page.tins, 2)
            return [Weigh(left=left, right=right), OpenTin(tin=left), Repack()]
        case "passwords":
            return [Spell(word="".join(map(rng.choice, part.columns))), Spell(word="ZZZZZ")]
        case "morse":
            return [Transmit(frequency=rng.choice(BAND))]
        case "simon":
            return [Echo(colours=rng.choices(LENSES, k=part.stage)), Echo(colours=[])]


def wrong_moves(game, state, ctx, rng):
    moves = [
        Move("B", Handle(module_id="wires", action=Cut(wire=1))),
        Move(rng.choice("AB"), Arm(ready=False)),
    ]
    if state.live:
        moves.append(Move("A", Handle(module_id="nothing", action=Push())))
        for bay in state.live.bays:
            for move in fumbles(game.pages[bay.part.kind], bay.part, rng):
                moves.append(Move("A", Handle(module_id=bay.id, action=move)))
    return moves


def redraw(game, state, seat, rng):
    def other():
        return f"other {rng.random()}"

    data = game.model_dump(mode="json") | {"fixtures": [], "successEnding": other()}
    for level in data["levels"][state.level + 1 :]:
        level |= {key: other() for key in ("title", "briefing", "keyName", "successText", "failText")}
    if seat == "A":
        _redraw_manual(data["manual"], other, rng)
        for bay in state.device.bays if state.device else []:
            _redraw_insides(game, bay.part, rng)
    elif device := state.device:
        fresh = deal(game, device.level, PlayContext(now=0, elapsed=rng.randrange(10**6), seed=other()))
        state.device = fresh.model_copy(update={"status": device.status, "strikes": rng.randrange(3)})
    return Defuse.model_validate(data), state


def _redraw_manual(manual, other, rng):
    tables = {
        "bundles": lambda bundles: [{**bundle, "rules": ["Otherwise, cut wire 1."]} for bundle in bundles],
        "flags": lambda flags: {flag: figures[::-1] for flag, figures in flags.items()},
        "columns": lambda columns: [column[::-1] for column in columns],
        "seals": lambda seals: {seal: rng.sample(rows, len(rows)) for seal, rows in seals.items()},
        "words": lambda words: [word[::-1] for word in words],
        "frequencies": lambda words: dict(zip(words, rng.sample(BAND, len(words)), strict=True)),
        "tables": lambda tables: {name: table[::-1] for name, table in tables.items()},
    }
    manual |= {key: other() for key in ("title", "byline", "foreword", "note")}
    for page in filter(None, manual["modules"].values()):
        page |= {key: other() for key in ("title", "intro", "note")}
        page |= {key: change(page[key]) for key, change in tables.items() if key in page}


def _redraw_insides(game, part, rng):
    """Changes what a module holds but has not shown."""
    if part.kind == "button" and part.down_at is None:
        part.flag = "OTHER"
    elif part.kind == "scales":
        part.packing = (part.packing + 1) % len(game.pages["scales"].seals[part.seal])
    elif part.kind == "simon":
        part.flashes[part.stage :] = rng.choices(LENSES, k=len(part.flashes) - part.stage)
