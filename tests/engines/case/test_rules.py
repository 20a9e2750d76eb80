import pytest

from tests.games.playing import play_out
from tests.support.table import Table, shipped
from twokeys.engines import ENGINES
from twokeys.rooms import host_orders
from twokeys.rooms.dealing import DealOrder, deal_first
from twokeys.rules.clock import MINUTE
from twokeys.rules.refusal import Refusal


def table_for(seats=3, number=7, level=2, **request):
    options = {"seats": seats, "number": number, "level": level}
    return Table.started(shipped().get("fresh-case"), options=options, **request)


def play_of(table, seat="A"):
    return table.view(seat)["play"]


def step(table, until=None):
    """The solver's next move, or its moves up to the first of that type."""
    while True:
        move = table.engine.solve(table.game, table.room.play, table.ctx)
        if move.action.type == until:
            return move
        table.play(move)
        if until is None:
            return move


def refusal(table, seat, action, /, **fields):
    with pytest.raises(Refusal) as raised:
        table.send(seat, action, **fields)
    return raised.value.code


def wrong_pairings(table):
    """Presses a true line, and gives each thing that could be shown against it."""
    state = table.room.play
    suspect = state.case.suspect(next(iter(state.breakable())))
    line = next(line for line in suspect.lines if line.id != suspect.lie)
    table.send(suspect.seat, "case:press", line=line.id)
    return [(seat, {"line": line.id, "evidence": name}) for name, (_, seat) in state.evidence().items()]


def test_a_line_is_its_holders_alone_until_it_is_pressed():
    table = table_for()
    press = step(table, until="case:press")
    suspect = next(s for s in table.room.play.case.suspects if s.lie == press.action.line)
    other = next(seat for seat in "ABC" if seat != press.seat)

    def heard():
        return [line.text in table.frame(other).decode() for line in suspect.lines]

    assert heard() == [False] * 3
    assert refusal(table, other, "case:press", line=suspect.lie) == "not_held"
    table.play(press)
    assert heard() == [line.id == suspect.lie for line in suspect.lines]
    step(table)
    assert heard() == [True] * 3


def test_a_wrong_pairing_puts_out_one_candle_once_and_says_why():
    table = table_for()
    seat, pairing = wrong_pairings(table)[0]
    assert table.send(seat, "case:show", **pairing)["correct"] is False
    assert refusal(table, seat, "case:show", **pairing) == "already_tried"
    view = play_of(table)
    assert view["candles"] == 4
    assert (view["log"][-1]["type"], bool(view["log"][-1]["remark"])) == ("miss", True)


def test_with_no_candles_the_table_can_only_accuse_and_may_still_win():
    table = table_for(seats=6)
    *tries, (seat, pairing) = wrong_pairings(table)[:6]
    for shower, shown in tries:
        table.send(shower, "case:show", **shown)
    assert refusal(table, seat, "case:show", **pairing) == "no_candles"
    play_out(table)
    missed = {each["text"] for each in play_of(table)["reveal"]["cited"] if each["missed"]}
    assert missed == {card.text for card in table.room.play.case.cards if card.place}
    assert (table.view("A")["result"]["verdict"], table.view("A")["result"]["keys"]) == ("won", 0)


def test_a_relaxed_table_keeps_its_candles():
    table = table_for(relaxed=True)
    seat, pairing = wrong_pairings(table)[0]
    table.send(seat, "case:show", **pairing)
    assert play_of(table)["candles"] == 5


def test_any_real_conflict_is_accepted_and_not_only_the_planned_one():
    unplanned = 0
    for number in range(15):
        table = table_for(number=number)
        while len((state := table.room.play).broken) < len(state.case.suspects):
            for person in state.breakable():
                suspect, evidence = state.case.suspect(person), state.evidence()
                others = set(state.case.conflicts[suspect.lie]) - {state.case.truth.breakers[person]}
                for name in others & evidence.keys():
                    trial = table.copy()
                    trial.send(suspect.seat, "case:press", line=suspect.lie)
                    assert trial.send(evidence[name][1], "case:show", line=suspect.lie, evidence=name)[
                        "correct"
                    ]
                    unplanned += 1
            step(table)
        if unplanned:
            break
    assert unplanned


def test_a_suspect_whom_nothing_can_shake_yet_is_marked_and_costs_nothing():
    table = table_for()
    waiting = [each for each in play_of(table)["suspects"] if each["status"] == "unshakeable"]
    assert len(waiting) == 2
    assert refusal(table, waiting[0]["seat"], "case:press", line=f"{waiting[0]['id']}.0") == "unshakeable"


def test_a_hidden_card_cannot_be_shown_or_searched_for_before_its_lead():
    table = table_for()
    case = table.room.play.case
    hidden = next(card for card in case.cards if card.place)
    line = wrong_pairings(table)[0][1]["line"]
    assert refusal(table, case.rooms[hidden.room], "case:show", line=line, evidence=hidden.id) == "not_held"
    assert refusal(table, case.rooms[hidden.room], "case:search", place=hidden.place) == "no_lead"


def test_a_search_in_vain_costs_a_candle_and_the_place_can_answer_a_later_lead():
    table = table_for()
    step(table, until="case:search")
    state = table.room.play
    later = next(each.place for each in state.case.suspects if each.id not in state.broken)
    seat = state.holder(later.rpartition(".")[0])
    assert table.send(seat, "case:search", place=later)["correct"] is False
    assert refusal(table, seat, "case:search", place=later) == "already_tried"
    play_out(table)
    assert (play_of(table)["candles"], len(table.room.play.followed)) == (4, 5)


def test_a_find_goes_to_its_searcher_alone():
    table = table_for()
    search = step(table, until="case:search")
    table.play(search)
    found = next(card for card in table.room.play.case.cards if card.place == search.action.place)
    assert [seat for seat in "ABC" if found.id in table.frame(seat).decode()] == [search.seat]


@pytest.mark.parametrize("number", range(4))
def test_what_the_board_calls_sure_is_true(number):
    table = table_for(number=number, level=3)
    step(table, until="case:accuse")
    truth, board = table.room.play.case.truth, play_of(table)["board"]
    sure = [mark for mark in board["marks"] if mark["source"] in ("sworn", "exhibit")]
    assert len(sure) > 6
    for mark in sure:
        said = mark["room"] or truth.where[mark["companion"]][mark["time"]]
        assert truth.where[mark["suspect"]][mark["time"]] == said
    assert all(truth.events[event["name"]] == event["time"] for event in board["events"])


def test_hints_climb_three_rungs_and_the_last_marks_the_pair_on_its_holders_screens():
    table = table_for()
    for number in (1, 1, 2):  # Two asked for the first at once.
        table.send("A", "case:hint", number=number)
    assert [(len(play_of(table, s)["hints"]), play_of(table, s)["marked"]) for s in "ABC"] == [(2, [])] * 3
    for _ in range(2):
        table.send("B", "case:hint")
    assert table.room.clock.penalty_ms == 3 * MINUTE
    press, show = step(table.copy(), until="case:press"), step(table.copy(), until="case:show")
    marked = {seat: marks for seat in "ABC" if (marks := play_of(table, seat)["marked"])}
    assert marked == {press.seat: [press.action.line], show.seat: [show.action.evidence]}


@pytest.mark.parametrize("number", range(5))
def test_the_hints_for_the_accusation_name_no_suspect(number):
    table = table_for(number=number)
    step(table, until="case:accuse")
    for _ in range(3):
        table.send("A", "case:hint")
    view = play_of(table)
    assert len(view["hints"]) == 3
    assert not [each for each in view["suspects"] if each["shortName"] in " ".join(view["hints"])]


def test_all_must_agree_to_one_accusation_and_a_wrong_one_loses():
    table = table_for()
    right = vars(step(table, until="case:accuse").action)
    right = {name: right[name] for name in ("who", "how", "why")}
    wrong = right | {"why": next(why for why in table.room.play.case.motives if why != right["why"])}
    for seat, charge in (("A", right), ("B", right), ("C", wrong), ("A", wrong)):
        table.send(seat, "case:accuse", **charge)
    assert (play_of(table)["agreed"], play_of(table)["reveal"]) == (["A", "C"], None)
    table.send("B", "case:accuse", **wrong)
    assert (table.room.verdict, play_of(table)["reveal"]["truth"]) == ("lost", right)


def test_a_seat_that_has_left_can_be_dealt_out_and_the_rest_can_win():
    table = table_for(seats=4)
    assert refusal(table, "A", "case:dealOut", seat="D") == "still_here"
    before = play_of(table, "D")
    table.edit(lambda draft: draft.room.players[3].online_at.clear())
    table.send("A", "case:dealOut", seat="D")
    shared_out = [play_of(table, seat) for seat in "ABC"]
    for name in ("exhibits", "memories"):
        assert before[name]
        assert all(sum(each in view[name] for view in shared_out) == 1 for each in before[name])
    assert refusal(table, "D", "case:hint") == "dealt_out"
    returned = table.copy()
    returned.send("D", "case:dealIn")
    assert play_of(returned, "D") == before
    play_out(table)
    assert table.room.verdict == "won"


def test_a_host_can_waive_every_lie_in_turn():
    table = table_for(seats=6, level=3)
    for lock in [*(f"lie{number}" for number in range(1, 7)), "accusation"]:
        table.edit(lambda draft, lock=lock: host_orders.carry_out(draft, host_orders.Waive(lock)))
    assert table.room.verdict == "won"


def test_a_room_plays_the_case_that_it_stored(monkeypatch):
    table = table_for()
    monkeypatch.delattr(type(table.engine.dealer), "deal")
    play_out(table)
    assert table.room.verdict == "won"


def test_a_tables_next_case_is_the_least_like_its_last():
    table, dealer = table_for(), ENGINES["case"].dealer
    numbers, last = range(7, 17), table.room.play.case
    assert table.room.dealt_traits == [last.traits]
    order = DealOrder(3, 2, None, None, tuple(last.traits))
    following = deal_first(dealer, table.game, numbers, order)
    assert following.setting != last.setting
    assert following.truth.ending != last.truth.ending
