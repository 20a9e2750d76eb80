import json
import re
from pathlib import Path

from twokeys.engines.stations.challenges.pings import REASONS

WORDS = Path(__file__).parents[3] / "client/src/i18n/en/challenges.json"


def test_the_client_words_every_ping_fault_from_the_same_facts():
    def facts(wordings):
        return {fault: set(re.findall(r"{(\w+)}", words)) for fault, words in wordings.items()}

    assert facts(json.loads(WORDS.read_bytes())["network"]["fault"]) == facts(REASONS)
