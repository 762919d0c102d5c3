"""Rebuild the keys of every account's name, so that one lookup signs each of them in."""

import logging
from itertools import count
from typing import Any
from unicodedata import normalize

from django.db import migrations

from games.engine.text import without_invisibles
from games.people.names import look_key

LONGEST_NAME = 20
logger = logging.getLogger(__name__)


def name_key(name: str) -> str:
    return normalize("NFKC", without_invisibles(name)).strip().casefold()


def rebuild_name_keys(apps: Any, _editor: Any) -> None:
    """Drop invisible characters from the keys, and number a name that only they told apart."""
    players = apps.get_model("online", "Player").objects
    rows = list(players.order_by("pk").values_list("pk", "username", "name_key"))
    # Whoever signs in by the plain name keeps it, even if their account is the newer one.
    taken = {stored for _pk, _name, stored in rows}
    wanted = {name_key(name) for _pk, name, _stored in rows}
    for pk, name, stored in rows:
        key = name_key(name)
        if key == stored:
            continue
        if key in taken:
            new_name = numbered(name, taken | wanted)
            rename(apps, pk, name, new_name)
            key = name_key(new_name)
        players.filter(pk=pk).update(name_key=key)
        taken.add(key)


def numbered(name: str, taken: set[str]) -> str:
    stem = without_invisibles(name).strip() or "Player"
    suffixes = (f" {number}" for number in count(2))
    names = (stem[: LONGEST_NAME - len(suffix)].rstrip() + suffix for suffix in suffixes)
    return next(name for name in names if name_key(name) not in taken)


def rename(apps: Any, pk: int, old: str, new: str) -> None:
    apps.get_model("online", "Player").objects.filter(pk=pk).update(username=new)
    apps.get_model("online", "Side").objects.filter(player=pk).update(name=new)
    copies = apps.get_model("review", "FinishedGame").objects.filter(opponent="online")
    for copy, names in copies.values_list("pk", "names"):
        if old in names:
            copies.filter(pk=copy).update(names=[new if name == old else name for name in names])
    logger.warning(
        "The account %a differed from another only by invisible characters. "
        "It now signs in as %r, with the same password.",
        old,
        new,
    )


def rebuild_look_keys(apps: Any, _editor: Any) -> None:
    """Give each key to the oldest account with that look, which keeps newcomers from taking it."""
    players = apps.get_model("online", "Player").objects
    oldest: dict[str, Any] = {}
    for player in players.order_by("pk").only("username"):
        player.look_key = look_key(player.username)
        oldest.setdefault(player.look_key, player)
    # One account's new key can be another's old one.
    players.update(look_key=None)
    players.bulk_update(oldest.values(), ["look_key"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [
        ("online", "0005_timed_rematch_offers"),
        ("review", "0004_move_matches_to_accounts"),
    ]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (rebuild_name_keys, rebuild_look_keys)
    ]
