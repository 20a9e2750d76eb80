"""Checks that all the facts together leave exactly one answer, and that it is the right one."""

from contextlib import suppress

from twokeys.rules.findings import Problem
from twokeys.rules.proofs.argument import Argument
from twokeys.rules.proofs.expressions import Expression
from twokeys.rules.proofs.search import Search
from twokeys.rules.proofs.tally import Tally, Target
from twokeys.rules.proofs.values import OutOfSteps


def not_the_one_answer(
    subject: str, argument: Argument, answer: Expression, target: Target, tally: Tally
) -> Problem | None:
    wrong = [guess for guess in tally.answers if not target.accepts(guess)]
    if len(tally.answers) > 1:
        return Problem(
            (*argument.path, "facts"),
            f"{subject} has a second answer, “{wrong[0][:80]}”: all the facts together leave {tally}.",
            "Add a clue and a fact that rule it out, or check that each fact says all that its clue does.",
        )
    if tally.ran_out:
        return None
    if wrong:
        return Problem(
            answer.path,
            f"{subject} does not accept “{wrong[0][:80]}”, the answer that its proof gives.",
            f"It expects “{next(iter(target.answers), '')}”. Correct that, or the proof.",
        )
    return None if tally.answers else _no_answer(subject, argument, answer, tally)


def _no_answer(subject: str, argument: Argument, answer: Expression, tally: Tally) -> Problem:
    """Blames the first fact that cannot be true along with those before it."""
    given = {name: held.value for name, held in argument.given.items()}
    facts = argument.facts
    possible, impossible, causes = 0, len(facts) + 1, {}
    with suppress(OutOfSteps):
        while impossible - possible > 1:
            middle = (possible + impossible) // 2
            search = Search(
                argument.unknowns, given, [c for fact in facts[:middle] for c in fact.constraints]
            )
            if search.possible():
                possible = middle
            else:
                impossible, causes = middle, {test.path: cause for test, cause in search.undefined.items()}
    if possible == len(facts):
        message = f"{subject} has no answer, because {tally.undefined}."
        return Problem(answer.path, message, "Correct the expression, or the facts that it depends on.")
    suggestion = "Check its spelling and its numbers, and that each unknown's values include the true one."
    if impossible - possible > 1:
        return Problem((*argument.path, "facts"), f"{subject} has no answer: its facts clash.", suggestion)
    path = facts[possible].path
    cause = f" For some values, {causes[path]}." if path in causes else ""
    clash = "along with those before it" if possible else "for any values of the unknowns"
    return Problem(path, f"{subject} has no answer: this fact cannot be true {clash}.{cause}", suggestion)
