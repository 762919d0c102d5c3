"""Accounts whose keys an earlier release made all sign in after the upgrade."""

from unicodedata import normalize

import pytest
from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.db import connections
from django.db.migrations.loader import MigrationLoader

from tests.hosting.test_old_saves import in_place_of_the_test_database, unpack

Account = get_user_model()
BEFORE = ("online", "0005_timed_rematch_offers")
# Each stored name, oldest first, with the name that it signs in by afterwards.
NAMES = {
    "Eve\ufe0f": "Eve 3",
    "Eve": "Eve",
    "Eve 2\ufe0f": "Eve 2",
    "\u0415ve": "\u0415ve",
    "Fay\u3164": "Fay",
    "Fa\u034fy": "Fay 2",
    "\u3164": "\u3164",
    "\u115f": "Player 2",
    "Bartholomew Jenkins": "Bartholomew Jenkins",
    "Bartholomew Jenkins\ufe0f": "Bartholomew Jenkin 2",
    "Søren": "Søren",
}


def test_every_account_signs_in_and_keeps_its_look_to_itself(tmp_path, django_db_blocker, caplog):
    with in_place_of_the_test_database(unpack(tmp_path), django_db_blocker):
        call_command("migrate", *BEFORE, verbosity=0)
        state = MigrationLoader(connections["default"]).project_state(BEFORE)
        old = state.apps.get_model("online", "Player").objects
        stored = [
            old.create(username=name, name_key=normalize("NFKC", name).casefold()).pk
            for name in NAMES
        ]
        old.filter(username="Søren").update(look_key="soren")
        call_command("migrate", verbosity=0)

        assert [Account.objects.get_by_natural_key(name).pk for name in NAMES.values()] == stored
        assert caplog.text.count("It now signs in as") == 4
        Account(username="Soren").clean()
        for twin in ["S\u00f8r\u0435n", "\u0395ve", "F\u0430y 2"]:
            with pytest.raises(ValidationError, match="That name is taken"):
                Account(username=twin).clean()
