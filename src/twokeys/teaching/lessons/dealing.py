"""Where each pupil sits."""

from dataclasses import replace

from twokeys.rooms import host, seats
from twokeys.rooms.draft import Draft
from twokeys.rooms.opening import new_room
from twokeys.rooms.requests import CreateRoom
from twokeys.rooms.room import Room
from twokeys.rules.model import Seat
from twokeys.rules.refusal import Forbidden, Invalid, NotFound, Refusal
from twokeys.teaching.lessons.lesson import Lesson, Team, name_key
from twokeys.teaching.lessons.messages import JoinLesson, LessonKnock

TEAMS_PER_LESSON = 200
CROWDED_PAIR = 4
"""With this many pupils in every pair, a latecomer starts a new one."""
_NOUNS = {"teams": "Team", "pairs": "Pair", "solo": "Player"}
_WELSH_NOUNS = {"teams": "Tîm", "pairs": "Pâr", "solo": "Chwaraewr"}

Place = tuple[Team, Draft, Seat]


def join(lesson: Lesson, request: JoinLesson, token: str) -> str:
    """Seats a pupil, and returns their room's code."""
    place = _asked_for(lesson, request)
    if place:
        if _needs_the_teacher(lesson, place):
            raise Forbidden("ask_teacher", "Your teacher must let you in to that one. Knock, and tell them.")
    elif lesson.plan.phase == "ended":
        raise Refusal("lesson_over", "This lesson has ended.")
    elif lesson.plan.locked:
        raise Forbidden("lesson_locked", "Your teacher has locked this lesson. Ask them to unlock it.")
    elif lesson.plan.grouping == "pairs":
        place = _deal(lesson, lesson.live_teams, share=lesson.plan.phase != "waiting")
    if place is None:
        return _open_room(lesson, request.team, token)
    team, draft, seat = place
    seats.seat_player(draft.room, seat, token)
    draft.room.toast("partner_joined", "Someone has joined.")
    lesson.save(team, draft)
    return draft.room.code


def knock(lesson: Lesson, request: JoinLesson, token: str) -> LessonKnock:
    place = _asked_for(lesson, request)
    if place is None:
        raise NotFound("unknown_team", "No team in this lesson has that name.")
    team, draft, seat = place
    knocked = seats.add_knock(draft.room, token, seat)
    lesson.save(team, draft)
    return LessonKnock(code=draft.room.code, id=knocked.id, knock_token=token)


def find_partners(lesson: Lesson) -> None:
    """Before a start: moves each pupil who is still alone to another pair. Their token goes with them."""
    for team in reversed(lesson.live_teams):
        alone = lesson.draft(team)
        if alone.room.phase != "lobby" or _free_seat(alone.room) is None:
            continue
        others = [other for other in lesson.live_teams if other is not team]
        if place := _deal(lesson, others, share=True):
            other, draft, seat = place
            seats.move_players(alone.room, draft.room, seat)
            lesson.save(other, draft)
            lesson.save(team, alone)
            lesson.change(team, replace(team.row, merged=True))


def _asked_for(lesson: Lesson, request: JoinLesson) -> Place | None:
    if not request.team:
        return None
    team = lesson.named(request.team)
    if team is None and (number := lesson.plan.former_names.get(name_key(request.team))):
        team = next((team for team in lesson.teams if team.row.number == number), None)
        if team is None or request.new:
            raise Forbidden("name_removed", "Your teacher has taken that name away. Choose another.")
    if team is None:
        return None
    if request.new:
        raise Refusal("name_taken", "Someone in this lesson has that name. Add an initial to yours.")
    draft = lesson.draft(team)
    if request.seat and request.seat not in draft.room.seats:
        raise Invalid("no_roles", f"This game has no seat called “{request.seat}”.")
    return team, draft, request.seat or _emptiest_seat(draft.room)


def _needs_the_teacher(lesson: Lesson, place: Place) -> bool:
    """During play, a seat that is in use would show a partner's half, or be somebody else's own game."""
    _, draft, seat = place
    in_use = draft.room.phase == "playing" and draft.room.online(seat)
    return lesson.plan.locked or (in_use and lesson.plan.grouping != "teams")


def _deal(lesson: Lesson, teams: list[Team], *, share: bool) -> Place | None:
    rooms = [(team, draft) for team in teams if (draft := lesson.draft(team)).room.phase != "finished"]
    for team, draft in rooms:
        if seat := _free_seat(draft.room):
            return team, draft, seat
    roomy = [(team, draft) for team, draft in rooms if share and _present(draft.room) < CROWDED_PAIR]
    if not roomy:
        return None
    team, draft = min(roomy, key=lambda found: _sharing_order(found[1].room))
    return team, draft, _emptiest_seat(draft.room)


def _sharing_order(room: Room) -> tuple[int, int]:
    """A pupil whose partner is away comes first, and a pair who are both away last."""
    manned = sum(room.online(seat) for seat in room.seats)
    return [1, 2, 0].index(manned), len(room.players)


def _present(room: Room) -> int:
    return sum(bool(player.online_at) for player in room.players)


def _free_seat(room: Room) -> Seat | None:
    return next((seat for seat in room.seats if not room.seated(seat)), None)


def _emptiest_seat(room: Room) -> Seat:
    return min(room.seats, key=lambda seat: (room.online(seat), len(room.seated(seat))))


def _open_room(lesson: Lesson, name: str | None, token: str) -> str:
    plan = lesson.plan
    if len(lesson.teams) >= TEAMS_PER_LESSON:
        raise Refusal("lesson_full", f"A lesson can have at most {TEAMS_PER_LESSON} teams.")
    plan.teams_made += 1
    noun = (_WELSH_NOUNS if plan.lang == "cy" else _NOUNS)[plan.grouping]
    while not name:
        name = f"{noun} {plan.teams_made}"
        if lesson.named(name) or name_key(name) in plan.former_names:
            name, plan.teams_made = None, plan.teams_made + 1
    request = CreateRoom(game_id=lesson.edition.card.id, team=name, lang=plan.lang, relaxed=plan.relaxed)
    draft = new_room(lesson.edition, request, plan.policy, token, lesson.batch.now)
    if plan.phase == "running":
        host.carry_out(draft, host.Run())
    lesson.add(plan.teams_made, name, draft)
    lesson.save_plan()
    return draft.room.code
