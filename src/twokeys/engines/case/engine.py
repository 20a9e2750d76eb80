"""The Case engine."""

from typing import Literal

from pydantic import JsonValue, TypeAdapter

from twokeys.engines.case import actions, hints, play
from twokeys.engines.case.actions import CaseAction
from twokeys.engines.case.case import Case
from twokeys.engines.case.check import check_game, prove_game
from twokeys.engines.case.dealing.dealer import deal_case, setting_for
from twokeys.engines.case.screen import screen
from twokeys.engines.case.setting import CaseGame
from twokeys.engines.case.state import CaseState, Searched
from twokeys.engines.case.view import STEP, CaseView, case_view
from twokeys.engines.case.wording import fill
from twokeys.rules.dealing import USUAL_LEVEL, Deal, Dealer, DealOptions
from twokeys.rules.engine import Engine, Move, Reply
from twokeys.rules.findings import Problem, Proofs
from twokeys.rules.locks import LockProgress
from twokeys.rules.model import WHEN_USED, Seat, State
from twokeys.rules.outcome import Outcome, Verdict
from twokeys.rules.phrases import Phrase
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Refusal


class CaseDealer(Dealer[CaseGame]):
    def deal(self, game: CaseGame, number: int, seats: int, level: int) -> Case:
        return deal_case(setting_for(game, number), number, seats, level, number // len(game.settings))

    def screen(self, game: CaseGame, state: State, seat: Seat) -> str:
        assert isinstance(state, CaseState)
        return screen(case_view(game, state, seat), seat)

    def answers(self, game: CaseGame, deal: Deal) -> dict[str, JsonValue]:
        assert isinstance(deal, Case)
        names = {person.id: person.name for person in game.setting(deal.setting).cast}
        return {"suspects": [names[each.id] for each in deal.suspects], "culprit": names[deal.truth.culprit]}


class CaseEngine(Engine[CaseGame, CaseState, CaseAction]):
    name = "case"
    game_model = CaseGame
    state_model = CaseState
    view_model = CaseView
    options_model = DealOptions
    actions = TypeAdapter(CaseAction, config=WHEN_USED)
    dealer: CaseDealer = CaseDealer()

    def start(self, game: CaseGame, options: DealOptions, ctx: PlayContext) -> CaseState:
        assert isinstance(ctx.deal, Case)
        return play.begin(ctx.deal, ctx)

    def act(
        self, game: CaseGame, state: CaseState, seat: Seat, action: CaseAction, ctx: PlayContext
    ) -> Reply:
        if seat in state.dealt_out and not isinstance(action, actions.DealIn):
            raise Refusal("dealt_out")
        match action:
            case actions.Press():
                play.press(state, seat, action)
            case actions.Show():
                return Reply(correct=play.show(state, seat, action, ctx))
            case actions.Search():
                return Reply(correct=play.search(state, seat, action, ctx))
            case actions.AskHint():
                hints.buy(state, action, ctx)
            case actions.Pencil():
                play.pencil(state, action)
            case actions.Accuse():
                play.accuse(state, seat, action, ctx)
            case actions.Withdraw():
                play.withdraw(state, seat)
            case _:
                play.redeal(state, seat, action, ctx)
        return Reply()

    def view(self, game: CaseGame, state: CaseState, seat: Seat) -> CaseView:
        return case_view(game, state, seat)

    def current_step(self, game: CaseGame, state: CaseState, seat: Seat) -> str:
        return STEP

    def verdict(self, game: CaseGame, state: CaseState) -> Literal["won", "lost"] | None:
        return ("won" if state.locks[-1].solved else "lost") if state.charge else None

    def progress(self, game: CaseGame, state: CaseState) -> list[LockProgress]:
        *lies, last = state.locks
        return [
            *(
                lock.progress(f"lie{n}", Phrase("lock.lie", number=n).worded())
                for n, lock in enumerate(lies, 1)
            ),
            last.progress(hints.ACCUSATION, Phrase("lock.charge").worded()),
        ]

    def outcome(self, game: CaseGame, state: CaseState, verdict: Verdict) -> Outcome:
        case, setting, truth = state.case, game.setting(state.case.setting), state.case.truth
        victim = next(each for each in setting.victims if each.id == case.victim)
        ending = {"won": setting.won, "lost": setting.lost}.get(verdict, "")
        culprit = next(each for each in setting.cast if each.id == truth.culprit)
        grudge = fill(culprit.grudges[truth.motive], {"victim": victim})
        return Outcome(
            ending=fill(ending, {"victim": victim}),
            reveal=f"{truth.explanation}\n\n{grudge}. {truth.deed}\n\n{truth.confession}",
            keys=len(state.broken),
            keys_total=len(case.suspects),
            number=case.number,
        )

    def grant_hint(self, game: CaseGame, state: CaseState, lock_id: str, ctx: PlayContext) -> None:
        hints.take(state)

    def waive(self, game: CaseGame, state: CaseState, lock_id: str, ctx: PlayContext) -> None:
        """Breaks the next lie, following whichever leads that needs."""
        lock = state.lock
        if lock is state.locks[-1]:
            play.bring_charge(state, play.true_charge(state.case), ctx)
        else:
            while not (breakable := state.breakable()):
                lead = state.open_leads[0]
                searcher = state.holder(lead.place.rpartition(".")[0])
                state.log.append(Searched(seat=searcher, place=lead.place, lead=lead.id))
            person, evidence = next(iter(breakable.items()))
            play.break_lie(state, state.evidence()[evidence][1], state.case.suspect(person), evidence, ctx)
            state.candles = max(1, state.candles)
        lock.waived = True

    def solve(self, game: CaseGame, state: CaseState, ctx: PlayContext) -> Move:
        if state.candles:
            for lead in state.open_leads:
                return Move(state.holder(lead.place.rpartition(".")[0]), actions.Search(place=lead.place))
            for person, evidence in state.breakable().items():
                suspect = state.case.suspect(person)
                if state.pressed.get(person) != suspect.lie:
                    return Move(state.holder(suspect), actions.Press(line=suspect.lie))
                return Move(state.evidence()[evidence][1], actions.Show(line=suspect.lie, evidence=evidence))
        charge = play.true_charge(state.case)
        agreed = state.agreed if state.proposal == charge else []
        return Move(
            next(seat for seat in state.playing if seat not in agreed), actions.Accuse(**vars(charge))
        )

    def adds_to(self, game: CaseGame) -> str | None:
        return game.adds_to

    def extended(self, game: CaseGame, addition: CaseGame) -> CaseGame:
        settings = {setting.id: setting for setting in [*game.settings, *addition.settings]}
        return game.model_copy(update={"settings": list(settings.values())})

    def check(self, game: CaseGame) -> list[Problem]:
        return check_game(game)

    def prove(self, game: CaseGame) -> Proofs:
        return prove_game(game)

    def preview(self, game: CaseGame, seat: Seat, chapter: int | None) -> str:
        case = self.dealer.deal(game, 1, len(game.roles), USUAL_LEVEL)
        return self.dealer.screen(game, play.begin(case, PlayContext(0, 0, "")), seat)

    def walkthrough(self, game: CaseGame) -> str:
        return f"# {game.title}\n\n{Phrase('walkthrough.case', game=game.card().id).worded()}\n"
