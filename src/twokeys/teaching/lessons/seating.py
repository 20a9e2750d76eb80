"""Where each pupil sits, and what they must show to sit there."""

import re
from itertools import count

from twokeys.rooms import going_on, host_orders, seats
from twokeys.rooms.codes import hashed
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.requests import TEAM_NAME_LENGTH, Admission, CreateRoom
from twokeys.rooms.room import Room
from twokeys.rules.model import Seat
from twokeys.rules.phrases import Phrase
from twokeys.rules.refusal import Forbidden, NotFound, Refusal
from twokeys.teaching.lessons.api_models import TEAMS_PER_LESSON, JoinLesson, LessonKnock, TeamChoice
from twokeys.teaching.lessons.lesson import Lesson, Team, name_key

CROWDED = 2
"""With this many pupils to a seat at every table, a latecomer starts a new one."""
_GAME_COUNT = re.compile(r" \(\d+\)$")

Place = tuple[Team, EditableRoom, Seat]


def join(lesson: Lesson, request: JoinLesson, token: str) -> Admission | None:
    """None for a wrong word, since a refusal would undo the counting of it."""
    team = _asked_for(lesson, request)
    held = request.player_token or ""
    own = _team_of(lesson, held) if held else None
    if own and (team is own or not request.team):
        return Admission(code=lesson.draft(own).room.code, player_token=held)
    if team and request.word:
        draft = lesson.draft(team)
        right = seats.rejoin(draft.room, token, request.word, request.seat)
        lesson.save(team, draft, active=right)
        code = draft.room.code if right else None
    elif team and request.new:
        raise Refusal("name_taken.join")
    else:
        code = _seat_newcomer(lesson, request, team, token)
    if code and own:
        _leave(lesson, own, hashed(held))
    return Admission(code=code, player_token=token) if code else None


def knock(lesson: Lesson, request: JoinLesson, token: str) -> LessonKnock:
    """With no name, it is for the table that a latecomer would be dealt into."""
    named = _asked_for(lesson, request)
    if named:
        place: Place | None = place_in(lesson, named, request.seat)
    else:
        place = None if request.team else _dealt(lesson)
    if place is None:
        raise _no_such_team()
    team, draft, seat = place
    knocked = seats.add_knock(draft.room, token, seat)
    lesson.save(team, draft, active=False)
    return LessonKnock(code=draft.room.code, id=knocked.id, knock_token=token, team=team.row.name)


def go_on(lesson: Lesson, room_id: str, token: str) -> str:
    """The table's next game is a team of its own, so that the grid and the report keep the last."""
    team = next((team for team in lesson.teams if team.row.room_id == room_id), None)
    if team is None:
        raise NotFound("unknown_team.gone")
    last = lesson.draft(team)
    if following := going_on.follow(lesson.batch, last, hashed(token)):
        return following
    draft = going_on.next_room(lesson.batch, last)
    if lesson.plan.phase != "running":
        raise Refusal("paused")
    _count_team(lesson)
    draft.room.team = _next_name(lesson, team.row.name)
    host_orders.carry_out(draft, host_orders.Run())
    lesson.list_locks(draft)
    lesson.add(lesson.plan.teams_made, draft.room.team, draft)
    last.room.next_room = draft.room.code
    lesson.save(team, last)
    lesson.save_plan()
    return draft.room.code


def _next_name(lesson: Lesson, name: str) -> str:
    stem = _GAME_COUNT.sub("", name)[: TEAM_NAME_LENGTH - len(f" ({TEAMS_PER_LESSON})")]
    return next(each for game in count(2) if not lesson.named(each := f"{stem} ({game})"))


def _count_team(lesson: Lesson) -> None:
    if len(lesson.teams) >= TEAMS_PER_LESSON:
        raise Refusal("lesson_full", limit=TEAMS_PER_LESSON)
    lesson.plan.teams_made += 1


def open_seats(lesson: Lesson, room: Room) -> list[Seat]:
    """Before its start, a team takes anyone. A seat that is one pupil's own takes only the first."""
    if room.phase != "lobby":
        return []
    return [seat for seat in room.seats if lesson.plan.grouping == "teams" or not room.seated(seat)]


def team_choice(lesson: Lesson, team: Team) -> TeamChoice:
    """A whole class polls this, so a room is read only if it may not have started, or may be any size."""
    card, started = lesson.edition.card, lesson.plan.phase in ("running", "ended")
    room = None if started and card.fewest_seats == len(card.seats) else lesson.draft(team).room
    return TeamChoice(
        number=team.row.number,
        name=team.row.name,
        seats=room.seats if room else card.seats,
        open_seats=open_seats(lesson, room) if room else [],
    )


def place_in(lesson: Lesson, team: Team, seat: Seat | None) -> Place:
    draft = lesson.draft(team)
    if seat:
        seats.require_seat(draft.room, seat)
    return team, draft, seat or _emptiest_seat(draft.room)


def seat_leftovers(lesson: Lesson) -> None:
    """Before a start: a table with empty seats plays without them if it can, and is otherwise broken up."""
    waiting = [team for team in lesson.live_teams if lesson.draft(team).room.phase == "lobby"]
    for team in reversed(waiting):
        short = lesson.draft(team)
        if not seats.free_seats(short.room):
            continue
        seats.close_up(short.room, lesson.edition.card.fewest_seats)
        if seats.free_seats(short.room):
            _break_up(lesson, short.room, [each for each in waiting if not (each is team or each.row.merged)])
        lesson.save(team, short)
        if short.room.moved_to:
            lesson.merge(team)


def _break_up(lesson: Lesson, room: Room, others: list[Team]) -> None:
    """Its pupils move with their tokens. The last to go leave the room pointing at their new one."""
    taken = [seat for seat in room.seats if room.seated(seat)]
    for leaving in taken:
        if (place := _deal(lesson, others, share=True)) is None:
            return
        other, draft, seat = place
        if leaving == taken[-1]:
            seats.move_players(room, draft.room, seat)
        else:
            for player in room.seated(leaving):
                seats.move_player(room, player, draft.room, seat)
        lesson.save(other, draft)


def _asked_for(lesson: Lesson, request: JoinLesson) -> Team | None:
    if not request.team:
        return None
    team = lesson.named(request.team)
    if team is None and (number := lesson.plan.former_names.get(name_key(request.team))):
        team = next((team for team in lesson.teams if team.row.number == number), None)
        if team is None or (request.new and not request.word):
            raise Forbidden("name_removed")
    return team


def _no_such_team() -> NotFound:
    return NotFound("unknown_team.name")


def _team_of(lesson: Lesson, token: str) -> Team | None:
    token_hash = hashed(token)
    for team in reversed(lesson.live_teams):  # A table that has gone on is in its earlier rooms too.
        if any(player.token_hash == token_hash for player in lesson.draft(team).room.players):
            return team
    return None


def _leave(lesson: Lesson, team: Team, token_hash: str) -> None:
    """A pupil who changes team before the start leaves nothing behind. A game in play stays theirs."""
    draft = lesson.draft(team)
    if draft.room.phase != "lobby":
        return
    seats.leave(draft.room, seats.player_of(draft.room, token_hash))
    if draft.room.players:
        lesson.save(team, draft)
    else:
        lesson.remove(team)


def _seat_newcomer(lesson: Lesson, request: JoinLesson, named: Team | None, token: str) -> str:
    if named:
        place: Place | None = place_in(lesson, named, request.seat)
    elif request.word or (request.team and not request.new):
        raise _no_such_team()
    elif lesson.plan.phase == "ended":
        raise Refusal("lesson_over")
    else:
        place = _dealt(lesson)
    if place is None:
        return _open_room(lesson, request.team, token)
    team, draft, seat = place
    if seat not in open_seats(lesson, draft.room):
        raise Forbidden("ask_teacher")
    seats.seat_player(draft.room, seat, token)
    draft.room.toast(Phrase("partner_joined.toast"))
    lesson.save(team, draft)
    return draft.room.code


def _dealt(lesson: Lesson) -> Place | None:
    if not lesson.plan.deals:
        return None
    return _deal(lesson, lesson.live_teams, share=lesson.plan.phase != "waiting")


def _deal(lesson: Lesson, teams: list[Team], *, share: bool) -> Place | None:
    """A free seat; or with `share`, one more seat at a table that has not started, or else half of one."""
    rooms = [(team, draft) for team in teams if (draft := lesson.draft(team)).room.phase != "finished"]
    for team, draft in rooms:
        if free := seats.free_seats(draft.room):
            return team, draft, free[0]
    if not share:
        return None
    for team, draft in sorted(rooms, key=lambda found: len(found[1].room.seats)):
        if draft.room.phase == "lobby" and len(draft.room.seats) < len(lesson.edition.card.seats):
            return team, draft, seats.add_seat(draft.room)
    roomy = [(team, draft) for team, draft in rooms if not _crowded(draft.room)]
    if not roomy:
        return None
    team, draft = min(roomy, key=lambda found: _sharing_order(found[1].room))
    return team, draft, _emptiest_seat(draft.room)


def _sharing_order(room: Room) -> tuple[bool, bool, int]:
    """A table with someone away comes first, and one where all are away last."""
    online = [room.online(seat) for seat in room.seats]
    pupils = sum(not player.superseded for player in room.players) + len(room.knocks)
    return not any(online), all(online), pupils


def _crowded(room: Room) -> bool:
    return sum(bool(player.online_at) for player in room.players) >= CROWDED * len(room.seats)


def _emptiest_seat(room: Room) -> Seat:
    asked = [knock.seat for knock in room.knocks]
    return min(room.seats, key=lambda seat: (room.online(seat), len(room.seated(seat)) + asked.count(seat)))


def _open_room(lesson: Lesson, name: str | None, token: str) -> str:
    plan = lesson.plan
    _count_team(lesson)
    while not name:
        name = Phrase(f"team_name.{plan.grouping}", number=plan.teams_made).worded(plan.lang)
        if lesson.named(name) or name_key(name) in plan.former_names:
            name, plan.teams_made = None, plan.teams_made + 1
    card = lesson.edition.card
    # A table that starts at once cannot close up later, so it has only the seats that it needs.
    options = plan.options(card.fewest_seats if plan.phase == "running" else plan.seats)
    request = CreateRoom(game_id=card.id, team=name, lang=plan.lang, relaxed=plan.relaxed, options=options)
    draft = lesson.batch.new(lesson.edition, request, plan.policy, token)
    if plan.phase == "running":
        host_orders.carry_out(draft, host_orders.Run(plan.added_ms))
        lesson.list_locks(draft)
    lesson.add(plan.teams_made, name, draft)
    lesson.save_plan()
    return draft.room.code
