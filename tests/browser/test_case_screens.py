from playwright.sync_api import expect

from tests.support.browser import LAPTOP
from tests.support.case_hands import CaseHands, open_tab, put_away_scenes
from tests.support.screens import check_screen
from tests.support.seating import create_room, join_room, start_alone
from tests.support.second_tap import doubled, with_second_taps
from tests.support.table import shipped
from twokeys.engines.case import actions, play
from twokeys.rules.engine import Move
from twokeys.rules.play_context import PlayContext

GAME, NUMBER = "fresh-case", 7


class Twin:
    """The room's case, dealt again here, where its answers can be read."""

    def __init__(self, seats, level):
        edition = shipped().get(GAME)
        self.engine, self.game, self.ctx = edition.engine, edition.game, PlayContext(0, 0, "")
        self.options = {"seats": seats, "level": level, "number": NUMBER}
        self.case = self.engine.dealer.deal(self.game, NUMBER, seats, level)
        self.state = play.begin(self.case, self.ctx)

    def start(self, server):
        host = create_room(server, GAME, role="A", options=self.options)
        players = [host, *(join_room(host) for _ in self.case.seats[1:])]
        for player in players:
            player.act("room:ready")
        return dict(zip(self.case.seats, players, strict=True))

    def next_move(self):
        return self.engine.solve(self.game, self.state, self.ctx)

    def follow(self, move=None):
        move = move or self.next_move()
        self.engine.act(self.game, self.state, move.seat, move.action, self.ctx)
        return move

    def misses(self):
        """Each presses a true line, and shows something against it."""
        suspect = self.case.suspect(next(iter(self.state.breakable())))
        for line in suspect.lines:
            for name, (_, seat) in self.state.evidence().items():
                if line.id != suspect.lie:
                    yield (
                        Move(suspect.seat, actions.Press(line=line.id)),
                        Move(seat, actions.Show(line=line.id, evidence=name)),
                    )


def send(players, move):
    fields = move.action.model_dump(exclude_none=True)
    players[move.seat].act(fields.pop("type"), **fields)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_two_phones_play_a_first_case_to_the_reveal(server, device):
    twin = Twin(seats=2, level=1)
    players = twin.start(server)
    pages = {seat: player.open(device(reduced_motion=True)) for seat, player in players.items()}
    hands, (a, b) = CaseHands(pages), pages.values()
    expect(a.get_by_text(twin.case.opening)).to_be_visible()
    check_screen(a, "case-opening")

    first = hands.ready(twin.next_move().seat)
    expect(first.get_by_test_id("tip")).to_have_attribute("data-tip", "press")
    check_screen(first, "case-suspects")
    for move in next(twin.misses()):
        page = hands.make(twin.follow(move))
    expect(page.get_by_test_id("candles").first).to_have_attribute("aria-label", "4 of 5 candles alight")
    expect(page.get_by_test_id("case-scene")).to_contain_text("A candle goes out")

    for _ in range(3):
        hands.make(twin.follow(Move("B", actions.AskHint())))
    lie = twin.next_move()
    expect(hands.ready(lie.seat).locator(f'[data-line="{lie.action.line}"]')).to_contain_text("Hint")

    suspect = twin.case.suspect(next(iter(twin.state.breakable())))
    hands.make(twin.follow())
    page = hands.make(twin.follow())
    page.reload()
    scene = page.get_by_test_id("case-scene")
    for beat in (suspect.crack, suspect.secret, suspect.lead):
        expect(scene).to_be_visible()
        expect(scene).not_to_contain_text(beat)
        press(page, "Go on")
        expect(scene).to_contain_text(beat)
    check_screen(page, "case-scene")

    vain = next(place for place in (f"{room}.0" for room in twin.case.rooms) if place != suspect.place)
    page = hands.make(twin.follow(Move(twin.state.holder(vain[:-2]), actions.Search(place=vain))))
    expect(page.get_by_role("dialog")).to_contain_text("nothing there")
    page = hands.make(twin.follow())
    found = next(card for card in twin.case.cards if card.place == suspect.place)
    expect(page.get_by_test_id("case-scene")).to_contain_text(found.text)
    other = hands.ready("B" if page is a else "A")
    open_tab(other, "log")
    expect(other.get_by_role("tabpanel")).to_contain_text(suspect.secret)
    expect(other.get_by_role("tabpanel")).not_to_contain_text(found.text)

    hands.make(Move("A", actions.Pencil(suspect=suspect.id, time=0, room=twin.case.found)))
    open_tab(hands.ready("B"), "board")
    expect(b.locator(f'[data-cell="{suspect.id} 0"] [data-certainty=pencil]')).to_be_visible()
    check_screen(b, "case-board")
    hands.make(Move("B", actions.Pencil(time=1)))
    hands.make(Move("B", actions.Pencil()))

    while len(twin.state.broken) < len(twin.case.suspects) - 1:
        send(players, twin.follow())
    expect(a.get_by_test_id("case")).to_have_attribute("data-turn", str(len(twin.state.log) + 3))
    while not twin.state.charge:
        hands.make(twin.follow())
    for each in (a, b):
        expect(each.get_by_role("heading", name="Case closed")).to_be_visible()
    press(a, "Play the evening")
    expect(a.get_by_role("slider")).not_to_have_value("0")
    a.get_by_role("slider").fill(str(twin.case.truth.time))
    expect(a.get_by_test_id("replay")).to_contain_text("murders")
    check_screen(a, "case-replay")
    a.get_by_role("slider").press("End")
    expect(a.get_by_test_id("truth")).to_contain_text(twin.case.truth.confession)
    press(a, "See your results")
    expect(a.get_by_test_id("results").get_by_test_id("replay")).to_be_visible()


def test_on_a_couch_each_seat_gets_the_scene_and_a_wrong_charge_is_explained(server, device):
    twin = Twin(seats=2, level=2)
    page = start_alone(server, GAME, couch=True, options=twin.options).open(device(reduced_motion=True))
    expect(page.get_by_role("button", name="show me")).to_be_visible()
    hands = CaseHands({"A": page, "B": page})
    hands.make(twin.follow())
    show = twin.follow()
    hands.make(show)
    put_away_scenes(page)
    press(page, "Pass")
    page.get_by_role("button", name="show me").click()
    expect(page.get_by_test_id("case-scene")).to_contain_text("Shown by the")

    truth = twin.case.truth
    innocent = next(suspect.id for suspect in twin.case.suspects if suspect.id != truth.culprit)
    hands.make(Move(show.seat, actions.Accuse(who=innocent, how=truth.method, why=truth.motive)))
    expect(page.get_by_test_id("verdict")).to_contain_text("Who: wrong")
    expect(page.get_by_test_id("verdict")).to_contain_text("How: right")


def test_an_absent_seats_cards_are_shared_out_and_taken_back(server, device):
    twin = Twin(seats=2, level=2)
    players = twin.start(server)
    a = players["A"].open(with_second_taps(device(LAPTOP, reduced_motion=True)))
    b = players["B"].open(device(reduced_motion=True))
    put_away_scenes(b)
    b.goto("about:blank")
    hands = CaseHands({"A": a})
    theirs = next(suspect for suspect in twin.case.suspects if suspect.seat == "B")
    lines = a.locator(f'[data-suspect="{theirs.id}"] [data-line]')
    hands.make(Move("A", actions.DealOut(seat="B")))
    expect(lines).to_have_count(3)
    check_screen(a, "case-suspects")
    a.get_by_role("tab", name="Suspects").press("ArrowLeft")
    expect(a.get_by_role("tab", name="Log", selected=True)).to_be_focused()
    a.keyboard.press("Home")
    expect(lines).to_have_count(3)
    assert doubled(a) == {"case:dealOut"}

    hands.pages["B"] = players["B"].open(b)
    hands.make(Move("B", actions.DealIn()))
    expect(lines).to_have_count(0)


def test_with_no_candles_left_the_table_can_only_accuse(server, device):
    twin = Twin(seats=6, level=3)
    players = twin.start(server)
    for pair in list(twin.misses())[:5]:
        for move in pair:
            send(players, twin.follow(move))
    page = players["A"].open(device(reduced_motion=True))
    put_away_scenes(page)
    expect(page.get_by_test_id("pending")).to_contain_text("The last candle is out")
    expect(page.locator("button[data-line], [data-pending^=line]")).to_have_count(0)

    send(players, Move("B", twin.next_move().action))
    page.get_by_role("button", name="Review").click()
    expect(page.get_by_test_id("proposal")).to_contain_text("Sergeant agrees")
    check_screen(page, "case-proposal")
    press(page, "Agree")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert players["B"].view()["play"]["agreed"] == ["A", "B"]
    CaseHands({"A": page}).make(Move("A", actions.Withdraw()))
    assert players["B"].view()["play"]["agreed"] == ["B"]
