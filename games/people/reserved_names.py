"""Names that nobody may take, since they would pass for a role or for somebody else."""

from functools import cache

import regex
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _

from games.people.names import look_alike, look_key

_BETWEEN_WORDS = regex.compile(r"[\s\p{Punctuation}]+")


def validate_not_a_role(name: str) -> None:
    """A role's name is refused in every language, as the other side may read another."""
    if not _role_keys().isdisjoint({_key(name), _key(name.casefold())}):
        raise ValidationError(
            _("The game uses that name itself. Choose another, or add an initial.")
        )


def validate_unlike(name: str, *others: str) -> None:
    if name and any(look_alike(name, other) for other in others):
        raise ValidationError(
            _("Somebody else here has that name. Choose another, or add an initial.")
        )


def names_of_hosts(apart_from: int | None) -> list[str]:
    hosts = get_user_model().objects.filter(is_staff=True).exclude(pk=apart_from or 0)
    return list(hosts.values_list("username", flat=True))


@cache
def _role_keys() -> frozenset[str]:
    keys: set[str] = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            keys.update(map(_key, _roles()))
    return frozenset(keys)


def _roles() -> list[str]:
    return [
        *(_("Player %(number)d") % {"number": number} for number in (1, 2)),
        _("You"),
        _("Yours"),
        _("Computer"),
        "CPU",
        _("Deleted account"),
        _("Hidden name"),
        _("No nickname"),
        _("Removed pupil"),
        _("Hidden fleet"),
        _("Teacher"),
        _("Admin"),
    ]


def _key(name: str) -> str:
    return look_key(_BETWEEN_WORDS.sub("", name))
