"""Dealing until the solver passes a case."""

from collections import Counter
from random import Random

from twokeys.engines.case.case import Case
from twokeys.engines.case.dealing.chain import Misdeal
from twokeys.engines.case.dealing.ending import Ending
from twokeys.engines.case.dealing.hands import Hands
from twokeys.engines.case.dealing.plot import LEVELS, Plot
from twokeys.engines.case.dealing.tells import chance_to_keep
from twokeys.engines.case.dealing.writing import Writer
from twokeys.engines.case.setting import CaseGame, Setting
from twokeys.engines.case.solver import faults
from twokeys.rules.model import ROLE_SEATS, Seat
from twokeys.rules.phrases import Phrase
from twokeys.rules.refusal import Refusal

MOST_TRIES = 300


def setting_for(game: CaseGame, number: int) -> Setting:
    return game.settings[number % len(game.settings)]


def deal_case(setting: Setting, number: int, size: int, level: int, visit: int = 0) -> Case:
    """`visit` counts the numbers that this setting has had, so that its lines can take turns."""
    rng, reasons = Random(f"{number} {size} {level}"), Counter[str]()
    seats: list[Seat] = list(ROLE_SEATS[:size])
    # The endings come round in shuffled sets, so that nothing on a screen says which is next.
    endings = LEVELS[level].endings
    shape = Random(number // len(endings)).sample(endings, len(endings))[number % len(endings)]
    for _ in range(MOST_TRIES):
        try:
            plot = Plot(setting, seats, LEVELS[level], shape, rng)
            ending = Ending(plot)
            if rng.random() > chance_to_keep(plot, level):
                continue
            case = Writer(plot, ending, Hands(plot), visit).case(number, level)
        except Misdeal as misdeal:
            reasons[str(misdeal)] += 1
            continue
        if not (fault := next(faults(case), None)):
            return case
        reasons[fault.code] += 1
    reason = Phrase(
        "too_few_events" if reasons["events"] else "no_fair_plot", fault=reasons.most_common(1)[0][0]
    )
    raise Refusal("no_fair_deal.case", setting=setting.title, tries=MOST_TRIES, reason=reason)
