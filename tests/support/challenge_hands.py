"""Solves each type as a pupil does, given its panel, the view's `challenge` and the plain solution."""


def press(panel, name: str) -> None:
    panel.get_by_role("button", name=name, exact=True).click()


def listed(answer, separator="|") -> list[str]:
    return answer.split(separator) if isinstance(answer, str) else answer


def typed(panel, challenge, solution) -> None:
    box = panel.get_by_label("Your answer")
    box.fill(solution.value)
    box.press("Enter")


def multichoice(panel, challenge, solution) -> None:
    for option in listed(solution.answer) if challenge["multi"] else [solution.answer]:
        panel.get_by_label(option, exact=True).check()
    press(panel, "Check")


def binary(panel, challenge, solution) -> None:
    if challenge["to"] != "binary":
        return typed(panel, challenge, solution)
    for place, bit in enumerate(reversed(solution.answer)):
        if bit == "1":
            press(panel, f"Bit worth {2**place}")
    return press(panel, "Check")


def keypad(panel, challenge, solution) -> None:
    for key in solution.answer:
        press(panel, key)
    if not challenge["length"]:
        press(panel, "Check")


def clue(panel, challenge, solution) -> None:
    press(panel, "Got it")


SOLVERS = {"text": typed} | {solver.__name__: solver for solver in (multichoice, binary, keypad, clue)}
