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


def write_code(panel, code: str) -> None:
    editor = panel.locator(".cm-content")
    editor.click()
    editor.press("ControlOrMeta+a")
    panel.page.keyboard.insert_text(code)


def program(panel, challenge, solution) -> None:
    write_code(panel, solution.code)
    press(panel, "Check")


def logic(panel, challenge, solution) -> None:
    for name, bit in zip(challenge["inputs"], solution.answer, strict=True):
        panel.get_by_role("switch", name=f"Switch {name}", exact=True).set_checked(bit == "1")
    press(panel, "Check")


def phishing(panel, challenge, solution) -> None:
    for part in listed(solution.answer):
        panel.locator(f"[data-part='{part}']").last.click()
    press(panel, "Check")


def order(panel, challenge, solution) -> None:
    items, rows = list(challenge["items"]), panel.get_by_role("listitem")
    for place, item in enumerate(listed(solution.answer, "\n")):
        found = items.index(item, place)
        for row in range(found, place, -1):
            rows.nth(row).get_by_role("button", name="Move up").click()
        items.insert(place, items.pop(found))
    press(panel, "Check")


def network(panel, challenge, solution) -> None:
    labels = {device["id"]: device["label"] for device in challenge["devices"]}
    for name, settings in solution.answer.devices.items():
        panel.locator(f"[data-device='{name}']").click()
        for field, label in {"ip": "IP address", "prefix": "Prefix", "gateway": "Default gateway"}.items():
            if (value := getattr(settings, field)) is not None:
                panel.get_by_label(label, exact=True).fill(str(value))
    old = {frozenset(link) for link in challenge["links"]}
    new = old if solution.answer.links is None else {frozenset(link) for link in solution.answer.links}
    for verb, cables in (("Unplug from", old - new), ("Plug into", new - old)):
        for one, other in map(sorted, cables):
            panel.locator(f"[data-device='{one}']").click()
            press(panel, f"{verb} {labels[other]}")
    press(panel, "Run the pings")


def image(panel, challenge, solution) -> None:
    if challenge["hotspots"]:
        panel.locator(f"[data-spot='{solution.answer}']").click()
    else:
        typed(panel, challenge, solution)


SOLVERS = {
    **dict.fromkeys(["text", "terminal", "cipher"], typed),
    **dict.fromkeys(["python", "sql"], program),
    **{s.__name__: s for s in (multichoice, binary, keypad, clue, logic, phishing, order, network, image)},
}
