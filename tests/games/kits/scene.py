from twokeys.engines.scene import actions
from twokeys.engines.scene.game import RUNGS, SceneGame
from twokeys.engines.scene.play import Visit
from twokeys.engines.scene.script import CROSSING, holds
from twokeys.engines.scene.state import place_of, unlocked
from twokeys.rules.engine import Move
from twokeys.rules.pairs import PAIR, partner


def options(game):
    return [{}] if game.rooms else [{}, {"hard": True}]


def wrong_moves(game, state, ctx, rng):
    seat = rng.choice(PAIR) if game.rooms else "team"
    index = place_of(game, state, seat)
    level = game.places[index or 0]
    anywhere = [prop.id for scene in level.scenes for prop in scene.props]
    item = rng.choice([*level.item, "nothing"])
    slips = [
        actions.Enter(level_id=rng.choice([None, *(each.id for each in game.places)])),
        actions.Click(prop_id=rng.choice([*anywhere, "nothing"])),
        actions.Select(item_id=item),
        actions.Inspect(item_id=item),
        actions.Try(lock_id=rng.choice([*level.lock, "nothing"]), setting=[99]),
        actions.AskHint(tier=rng.choice([None, 1, 3])),
        actions.HideHint(),
        actions.Close(),
    ]
    if index is not None:
        slips += _slips_within_reach(Visit(game, state, index), rng)
    return [Move(seat, slip) for slip in slips]


def _slips_within_reach(visit, rng):
    place = visit.place
    here = visit.level.scene[place.scene].present(visit.facts)
    slips = [actions.Click(prop_id=prop.id) for prop in rng.sample(here, min(3, len(here)))]
    if place.items:
        slips.append(actions.Select(item_id=rng.choice(place.items)))
        slips.append(actions.Inspect(item_id=rng.choice(place.items)))
    if place.panel:
        lock = visit.level.lock[place.panel]
        for _ in range(4):
            setting = [rng.randrange(most) for most in lock.choices]
            slips.append(actions.Try(lock_id=lock.id, setting=setting))
        slips.append(actions.Try(lock_id=lock.id, setting=lock.start(hard=False)))
        slips.append(actions.Adjust(lock_id=lock.id, setting=setting))
        slips.append(actions.Adjust(lock_id=lock.id, setting=setting[1:]))
        slips += [actions.Try(lock_id=lock.id, setting=lock.read(code)) for code in lock.near_misses]
        slips += [actions.Press(lock_id=lock.id, cell=rng.randrange(30)) for _ in range(2)]
    return slips


def redraw(game, state, seat, rng):
    def other(_=None):
        return f"other {rng.random()}"

    data, mine = game.model_dump(mode="json"), place_of(game, state, seat)
    levels = [data["rooms"][each] for each in PAIR] if game.rooms else data["levels"]
    for index, level in enumerate(levels):
        _redraw_scenes(Visit(game, state, index), level, index == mine, other)
        _redraw_things(Visit(game, state, index), level, index == mine, other, rng)
    if game.rooms:
        theirs = state.places[1 - mine]
        crossed = [flag for flag in theirs.flags if flag in CROSSING[partner(seat)]]
        theirs.flags, theirs.items, theirs.settings = [*crossed, other()], [], {}
        theirs.selected = theirs.panel = theirs.closeup = None
        theirs.scene, theirs.said = rng.choice(list(game.places[1 - mine].scene)), other()
    data["ending"] = other()
    return SceneGame.model_validate(data), state


def _redraw_scenes(visit, level, present, other):
    place, facts = visit.place, visit.facts
    on_menu = not visit.game.rooms and unlocked(visit.game, visit.state, visit.index)
    if not on_menu:
        level["intro"] = other()
    if not (present and visit.game.goal(visit.index) in facts):
        level["outro"] = other()
    for number, scene in enumerate(level["scenes"]):
        here = present and scene["id"] == place.scene
        if not (here or (on_menu and number == 0)):
            scene |= {"title": other(), "description": other(), "art": other()}
        for prop in scene["props"]:
            _redraw_prop(prop, facts, here, other)


def _redraw_prop(prop, facts, here, other):
    for dress in (prop, *prop["looks"]):
        if not (here and holds(dress["when"], facts)):
            dress |= {"name": other(), "art": other()}
    for rule in prop["does"]:
        rule["say"] = other()


def _redraw_things(visit, level, present, other, rng):
    """Changes all but what is carried, what is open, and the hints that were asked for."""
    place = visit.place
    for item in level["items"]:
        if not (present and item["id"] in place.items):
            item |= {"name": other(), "text": other(), "art": other()}
    for closeup in level["closeups"]:
        if not (present and closeup["id"] == place.closeup):
            closeup |= {"title": other(), "text": other(), "picture": None}
    for beat in level["beats"]:
        shown = place.rung if present and place.asked == beat["id"] else 0
        beat["hints"][shown:] = map(other, beat["hints"][shown:])
    for lock in level["locks"]:
        lock |= {"explanation": other(), "proof": None, "nearMisses": {}}
        if not (present and lock["id"] == place.panel):
            lock |= {"title": other(), "text": other(), "picture": None}
        if place.beats[visit.level.beat_of[lock["id"]].id].hints < RUNGS:
            lock["answer"] = _other_answer(visit.level.lock[lock["id"]], rng)


def _other_answer(lock, rng):
    setting = [rng.randrange(most) for most in lock.choices]
    if lock.type == "clock":
        return lock.spell(setting)
    if lock.type == "grid":
        return lock.spell(setting).replace("○", ".").replace("●", "x")
    return " ".join(str(at) if lock.type == "tiles" else lock.faces[at].id for at in setting)
