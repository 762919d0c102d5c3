"""The short code by which a pupil gets their own place back on any device."""

import re
from collections.abc import Sequence
from secrets import choice

from games.classroom.models import PERSONAL_CODE_LENGTH, Classroom, PersonalCode
from games.engine.text import normalized
from games.rounds.models import Entrant

# No vowels, so that no code is a word, and nothing that a child could take for another sign.
_SIGNS = "BCDFGHJKMNPQRTVWXY34679"


def give(classroom: Classroom, pupils: Sequence[Entrant]) -> None:
    """Any code that they had stops working."""
    in_class = PersonalCode.objects.filter(pupil__device__contest=classroom.contest_id)
    taken, new = set(in_class.values_list("code", flat=True)), set[str]()
    while len(new) < len(pupils):
        new |= {"".join(choice(_SIGNS) for _place in range(PERSONAL_CODE_LENGTH))} - taken
    PersonalCode.objects.filter(pupil__in=pupils).delete()
    PersonalCode.objects.bulk_create(
        PersonalCode(pupil=pupil, code=code) for pupil, code in zip(pupils, new, strict=True)
    )


def holder_of(classroom: Classroom, typed: str) -> Entrant | None:
    code = re.sub(r"[\W_]", "", normalized("NFKC", typed)).upper()
    return classroom.pupils.filter(personal_code__code=code).select_related("device").first()
