import pytest

from games.names import is_visible, look_alike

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


@pytest.mark.parametrize("names", [("José", "Jose"), ("राम", "रम"), ("김민수", "김민서")])
def test_a_mark_or_a_letter_tells_names_apart(names):
    assert not look_alike(*names)
