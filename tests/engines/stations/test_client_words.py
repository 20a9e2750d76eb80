import json
import re
from pathlib import Path

from twokeys.rules.phrases import english

WORDS = Path(__file__).parents[3] / "client/src/engines/stations/challenges/network/en.json"


def test_the_client_words_every_ping_fault_from_the_same_facts():
    def facts(wordings):
        return {fault: set(re.findall(r"{(\w+)}", words)) for fault, words in wordings.items()}

    reasons = {key[5:]: words for key, words in english().items() if key.startswith("ping.")}
    assert facts(json.loads(WORDS.read_bytes())["fault"]) == facts(reasons)
