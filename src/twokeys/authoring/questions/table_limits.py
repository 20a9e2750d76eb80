"""How large a table may be."""

from twokeys.rules.questions import MOST_QUESTIONS

MOST_CELLS = 250_000
"""Empty ones among them count, since a sheet is laid out whole to be read."""
MOST_COLUMNS = 100
MOST_ROWS = 2 * MOST_QUESTIONS
"""That hold anything. Not every row is a question."""
