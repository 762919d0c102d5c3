"""A new model with an owner or a typed name has to join the rules that all the others follow."""

import pytest
from django.apps import apps
from django.contrib import admin
from django.db import models

from games.people import belongings
from games.people.models import Named, Owned, OwnedQuerySet
from games.people.owners import Owner
from tests.classroom.school import School
from tests.hunt.hunters import begin, hide, hunted, plant, post
from tests.online.people import PASSWORD, Pair, play_someone, sign_up
from tests.tournament.club import Club
from tests.web.player import Player

OURS = [m for m in apps.get_models() if m.__module__.startswith("games.") and not m._meta.proxy]
# Each column that holds what somebody typed, and the admin's list in which a host removes it.
REMOVED_IN = {
    "classroom.Classroom.title": "classroom.Classroom",
    "classroom.StoredLesson.typed_choices": "classroom.StoredLesson",
    "classroom.Mistake.typed": "classroom.Classroom",
    "hunt.Challenge.nickname": "hunt.Challenge",
    "hunt.Hunt.nickname": "hunt.Hunt",
    "online.Player.username": "online.Player",
    "online.Side.nickname": "online.Nickname",
    "review.FinishedGame.typed_names": "review.FinishedGame",
    "rounds.Entrant.name": "classroom.Classroom",
    "tournament.Tournament.title": "tournament.Tournament",
}
NOT_TYPED = {"online.Player.name_key", "online.QueuePlace.made_up_name"}


def owning(owner):
    return {m.__name__ for m in belongings.owned_models() if m.objects.owned_by(owner).exists()}


@pytest.fixture
def guest():
    """A guest who has just used one of everything."""
    guest = Player(htmx=True)
    plant()
    hunted(player=guest)
    hide(guest)
    guest.press("Save nickname", nickname="Typed")
    begin(guest, hide(Player()), nickname="Typed")
    Pair(Player(htmx=True), guest).join(nickname="Typed")
    School("hunt", "Pupil", browser=lambda: guest)
    Club("", "Typed", browser=lambda: guest)
    play_someone(guest)
    assert owning(Owner(guest.client.session.browser)) == {
        model.__name__ for model in belongings.owned_models()
    }
    return guest


@pytest.mark.parametrize("model", OURS, ids=lambda model: model._meta.label)
def test_a_model_that_names_a_browser_or_an_account_has_the_one_kind_of_owner(model):
    account = apps.get_model("online.Player")
    has_owner = any(f.name == "browser" or f.related_model is account for f in model._meta.fields)
    assert has_owner == issubclass(model, Owned)
    if has_owner:
        assert type(model.objects.all()).used_since is not OwnedQuerySet.used_since


def test_the_host_can_remove_every_typed_name():
    columns = {
        f"{model._meta.label}.{field.name}"
        for model in OURS
        for field in model._meta.local_fields
        if isinstance(field, models.CharField | models.JSONField | models.TextField)
        and any(word in field.name for word in ("name", "title", "typed"))
    }
    assert columns - NOT_TYPED == set(REMOVED_IN)
    assert all(admin.site.is_registered(apps.get_model(label)) for label in REMOVED_IN.values())


def test_everything_moves_at_sign_in_and_signing_out_closes_it(guest):
    browser = Owner(guest.client.session.browser)
    had = owning(browser)
    sign_up(guest, "Ada")
    account = Owner(player_id=apps.get_model("online.Player").objects.get().pk)
    post(guest, "/account/sign-out/")
    assert guest.client.session.browser == browser.browser
    assert (owning(browser), owning(account)) == (set(), had)


def test_nothing_moves_that_was_last_used_over_an_hour_ago(guest, clock):
    clock.now += 3601
    sign_up(guest, "Ada")
    assert not owning(Owner(player_id=apps.get_model("online.Player").objects.get().pk))


def test_deleting_the_account_leaves_no_row_and_no_name_of_its_own(guest):
    sign_up(guest, "Typed")
    account = Owner(player_id=apps.get_model("online.Player").objects.get().pk)
    guest.open("/account/delete/")
    guest.press("Delete account", password=PASSWORD)
    assert not owning(account)
    assert not apps.get_model("rounds.Entrant").objects.exists()
    named = (model for model in OURS if issubclass(model, Named))
    assert {row.name for model in named for row in model.objects.all()} == {""}


def test_clearing_the_device_leaves_the_next_player_nothing(guest):
    guest.open("/clear/")
    guest.press("Clear this device")
    begin(guest)
    assert owning(Owner(guest.client.session.browser)) == {"Hunt"}
    assert guest.page.headline == "Search 1"
