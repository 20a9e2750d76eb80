"""A small Sync game as YAML, with any rounds and any first question."""

from tests.support.game_files import STORY, read
from tests.support.table import Table

HEADER = STORY[: STORY.index("chapters:")].replace("engine: story", "engine: sync")
CHOICES = {
    "match": ", options: [Tea, Coffee, Milk]",
    "predict": ", options: [Tea, Coffee, Milk]",
    "telepathy": "",
    "rank": ", items: [Ant, Bee, Cat, Dog]",
}


def sync_file(*rounds, size=20, first=None):
    """Each round is its type, and then any other fields: `predict, subject: A`."""
    lines = ["rounds:", *(f"  - {{id: r{n}, title: Round, type: {each}}}" for n, each in enumerate(rounds))]
    lines += ["endings: {allKeys: All., someKeys: Some., noKeys: None.}", "questions:"]
    for kind in dict.fromkeys(each.split(",")[0] for each in rounds):
        bank = [f"{{prompt: Question {n}{CHOICES[kind]}}}" for n in range(size)]
        lines += [f"  {kind}:", *(f"    - {each}" for each in [first or bank[0], *bank[1:]])]
    return HEADER + "\n".join(lines) + "\n"


def table_of(*rounds, size=20, seed="seed"):
    return Table.started(read(sync_file(*rounds, size=size)).edition, seed=seed)
