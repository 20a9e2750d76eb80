"""A set with one question of each kind."""

QUESTIONS = [
    {"kind": "choice", "prompt": "Who won at Hastings?", "right": ["William"], "wrong": ["Harold", "Tostig"]},
    {"kind": "multi", "prompt": "Which were Tudors?", "right": ["Mary I", "Edward VI"], "wrong": ["John"]},
    {"kind": "truefalse", "prompt": "<b>2*3*4</b> is 24.", "right": ["true"]},
    {"kind": "text", "prompt": "Who rose in 1400?", "right": ["Glyndŵr", "Glendower"]},
    {"kind": "number", "prompt": "When was Magna Carta?", "right": ["1215"], "tolerance": 2},
    {
        "kind": "match",
        "prompt": "Match them.",
        "right": [["Bosworth", "1485"], ["Naseby", "1645"]],
        "wrong": ["1066"],
    },
    {"kind": "order", "prompt": "Earliest first.", "right": ["Normans", "Tudors", "Stuarts"]},
]
QUESTIONS = [question | {"explanation": f"See page {page}."} for page, question in enumerate(QUESTIONS, 1)]
HISTORY = {"title": "Kings and battles", "subject": "History", "language": "en", "questions": QUESTIONS}
UNCLEAR = "Question,Red,Blue\nCapital of France?,Lyon,Paris\nCapital of Italy?,Milan,Rome\n"
"""Nothing says which column is right."""
