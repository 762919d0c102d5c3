"""The lesson form's fields for an address about as long as any can be."""

from games.engine.labels import LONGEST_WORD


def _words(first):
    # Adlam's letters take four bytes each.
    return ",".join(chr(0x1E922 + first + number) * LONGEST_WORD for number in range(15))


LONG_LESSON = {"size": "15", "axes": "words", "columns": _words(0), "rows": _words(15)}
