from hashlib import sha256
from unicodedata import ucd_3_2_0

import pytest
from confusable_homoglyphs.utils import load
from django.contrib.auth import get_user_model

from games.people.names import is_visible, look_alike, look_key
from tests.classroom.school import School
from tests.hunt.hunters import begin, hide
from tests.online.people import invite, sign_up, signed_in
from tests.web.player import Player

BLANKS = ["\u200b", "\u3164", "\u2800", "\ufe0f\u200d", "\u0301", "\u00ad \u2060"]


@pytest.mark.parametrize("blank", BLANKS, ids=ascii)
def test_a_name_that_cannot_be_seen_is_no_name(visitor, blank):
    visitor.open("/?opponent=device")
    assert visitor.press("Start game", name1=blank).headline.startswith("Player 1")


@pytest.mark.parametrize("name", ["राम", "น้ำ", "太郎", "علی\u200cپور", "🐙", "❤\ufe0f", "7", "?"])
def test_real_names_can_be_seen(name):
    assert is_visible(name)


@pytest.mark.parametrize(
    "twin", ["IAN", "ian", "lan", "Ian\ufe0f", "I\u0430n", "I\u200ban"], ids=ascii
)
def test_two_players_need_names_that_look_different(visitor, twin):
    visitor.open("/?opponent=device")
    assert "different names" in visitor.press("Start game", name1="Ian", name2=twin).notice


@pytest.mark.parametrize(
    "names",
    [
        *["José Jose", "Søren Soren", "SØREN SOREN", "Łukasz Lukasz", "Đức Duc", "Jörg Jorg"],
        *["Hà Há", "Marnie Mamie", "Kai Kal", "राम रम", "김민수 김민서", "ハナ バナ", "Йан Иан"],
    ],
)
def test_a_mark_or_a_letter_tells_names_apart(names):
    assert not look_alike(*names.split())


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Bill", "Bi1I"),
        ("Bob", "B0b"),
        ("ANA", "\u0391\u039d\u0391"),
        ("Coco", "\u0421\u043e\u03f2\u03bf"),
        ("Zoë", "Zoe\u0308"),
        ("Zoë", "Zo\u0451"),
        ("Søren", "So\u0338ren"),
        ("Sam", "Sa\U0001d5c6"),
        ("Ana Li", "Ana\u2800 \u00a0Li\u2060"),
        ("علی", "علي"),
    ],
    ids=ascii,
)
def test_names_that_look_the_same_have_one_key(name, twin):
    assert look_key(name) == look_key(twin)


def test_stored_keys_stay_right():
    """If this fails, the keys have changed, and a migration must rebuild those of accounts."""
    # Every Python knows these characters, whichever version of Unicode it has.
    letters = (c for c in map(chr, range(0x3400)) if ucd_3_2_0.category(c)[0] in "LMN")
    assert sha256(look_key(" ".join(letters)).encode()).hexdigest()[:16] == "4f19b7f793c99872"


def test_the_key_of_any_name_fits_its_column():
    name, key = map(get_user_model()._meta.get_field, ["username", "look_key"])
    listed = (text for text in load("confusables.json") if len(text) == 1)
    characters = {*listed, *map(chr, range(0xAC00, 0xD7A4)), *map(chr, range(0xFB00, 0xFE00))}
    assert max(len(look_key(c)) for c in characters) * name.max_length <= key.max_length


@pytest.mark.parametrize(
    "role", ["Player 2", "player_2", "YOU", "Y0u", "Deleted account", "Spieler 1", "あなた", "CPU"]
)
def test_nobody_takes_the_name_of_a_role(visitor, role):
    visitor.open("/?opponent=device")
    assert "uses that name" in visitor.press("Start game", name1=role).notice


def test_nor_does_an_account_or_a_pupil(visitor):
    assert "uses that name" in sign_up(visitor, "Deleted account").notice
    assert "uses that name" in School("matches").join("Teacher").page.notice


@pytest.mark.parametrize("name", ["ana", "The Boss"])
def test_a_guest_takes_neither_the_other_sides_name_nor_the_hosts(visitor, name):
    get_user_model().objects.create_superuser("The Boss")
    inviter, maker = Player(), Player()
    invitation, challenge = invite(inviter), hide(maker)
    for one in (inviter, maker):
        one.press("Save nickname", nickname="Ana")
    visitor.open(invitation)
    assert "has that name" in visitor.press("Join game", nickname=name).notice
    assert "has that name" in begin(visitor, challenge, nickname=name).notice


def test_an_inviter_cannot_take_the_name_of_the_friend_who_has_joined(visitor):
    inviter = Player()
    visitor.open(invite(inviter))
    visitor.press("Join game", nickname="Ben")
    inviter.press("Save nickname", nickname="Ben")
    assert visitor.reload().text_of("#presence bdi") == "Player 1"


def test_an_inviters_nickname_gives_way_to_an_account_of_that_name(db):
    inviter, ben = Player(), signed_in("Ben")
    link = invite(inviter)
    inviter.press("Save nickname", nickname="Ben")
    ben.open(link)
    assert ben.press("Join game").text_of("#presence bdi") == "Player 1"
