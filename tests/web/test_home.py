import pytest
from django.contrib.sessions.models import Session

from tests.web.player import Player

SAVE = "Save and show these rules"
STANDARD = "10×10 with ships 5, 4, 3, 3, 2"


def summary(page):
    return page.text_of("#summary p:last-child").split(" · ")


@pytest.mark.parametrize(
    ("preset", "rules"),
    [
        ("standard", [STANDARD, "Alternate", "Touching allowed"]),
        ("hit-again", [STANDARD, "Hit again", "Leave edges clear"]),
        ("salvo", [STANDARD, "Salvo", "Touching allowed"]),
        ("short", ["8×8 with ships 4, 3, 2", "Alternate", "Leave edges clear"]),
        (
            "classic",
            [
                STANDARD,
                "Hit again",
                "Leave corners clear",
                "Fleet ready to adjust",
                "90 seconds to place",
            ],
        ),
        (
            "russian",
            ["10×10 with ships 4, 3, 3, 2, 2, 2, 1, 1, 1, 1", "Hit again", "Leave corners clear"],
        ),
        (
            "german",
            ["10×10 with ships 5, 4, 4, 3, 3, 3, 2, 2, 2, 2", "Hit again", "Leave corners clear"],
        ),
    ],
)
def test_a_preset_fills_in_the_details_by_address_and_by_form(visitor, preset, rules):
    assert summary(visitor.open(f"/?preset={preset}"))[1:-1] == rules
    assert visitor.page.first("[name=preset][checked]").attrs["value"] == preset
    visitor.open("/?size=9&turn=salvo&timer=90")
    assert summary(visitor.press(SAVE, preset=preset))[1:-1] == rules


def test_a_detail_changed_along_with_the_preset_is_kept(visitor):
    visitor.open("/")
    page = visitor.press(SAVE, preset="short", turn="salvo")
    assert summary(page)[1:-1] == ["8×8 with ships 4, 3, 2", "Salvo", "Leave edges clear"]
    assert not page.select("[name=preset][checked]")


def test_a_detail_can_be_switched_off_under_a_preset(visitor):
    visitor.open("/?preset=classic")
    assert summary(visitor.press(SAVE, timer="off", arranged=None))[-2] == "Leave corners clear"
    assert summary(visitor.open("/?preset=classic&arranged=0&timer=0"))[-2] == "Leave corners clear"


def test_an_address_is_read_as_people_type_it(visitor):
    clean = visitor.open("/?preset=hit-again&opponent=hard&first=random&size=8&identify=on")
    sloppy = visitor.open("/?Preset=Hit+Again&opponent=+HARD&first=Random&size=8x8&identify=TRUE")
    assert summary(sloppy) == summary(clean)
    assert summary(clean)[:2] == ["Against the computer (Hard)", "8×8 with ships 4, 3, 2"]


@pytest.mark.parametrize("fleet", ["5,4,3", "5 4 3", "5-4-3", " 5, 4; 3,", "\uff15\u3001\uff14 3"])
def test_a_fleet_as_people_type_it(visitor, fleet):
    assert summary(visitor.open("/", {"size": 12, "fleet": fleet}))[1] == "12×12 with ships 5, 4, 3"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"fleet": "543"}, "“543” is not a ship"),
        ({"fleet": "8"}, "lengths from 1 to 7"),
        ({"fleet": "1 " * 13}, "1 to 12 ships, not 13"),
        ({"fleet": "6,2", "size": "5"}, "A ship of 6 cells is longer than a 5×5 sea."),
        ({"fleet": "5 5 5 5", "size": "5", "spacing": "edges"}, "under “Leave edges clear”"),
    ],
)
def test_a_bad_fleet_is_refused_with_the_reason_and_stays_in_the_form(visitor, fields, reason):
    visitor.open("/")
    page = visitor.press("Start game", opponent="hard", **fields)
    assert reason in page.notice
    assert page.first("#fleet").attrs["value"].replace("-", " ").split() == (
        fields["fleet"].replace(",", " ").split()
    )
    assert page.first("[name=opponent][checked]").attrs["value"] == "hard"
    assert not Session.objects.exists()


def test_a_bad_parameter_is_named_and_the_rest_still_apply(visitor):
    page = visitor.open("/?preset=short&opponent=<b>wizard&size=-8")
    assert "Opponent: “<b>wizard” is not one of the choices." in page.notice
    assert "A sea is 5 to 15 cells wide" in page.notice
    assert summary(page)[1] == "8×8 with ships 4, 3, 2"


def test_settings_are_remembered(visitor):
    visitor.start("preset=salvo&opponent=easy&first=2&sound=on")
    page = visitor.open("/")
    assert summary(page)[::2] == ["Against the computer (Easy)", "Salvo", "The computer starts"]
    assert page.select("#sound[checked]")


def test_start_game_asks_before_discarding_and_an_address_never_does(player):
    player.start("preset=short")
    player.deploy()
    assert player.start("preset=salvo").headline == "Discard your unfinished game?"
    assert len(player.press("Keep playing").cells()) == 64
    page = player.press("Restart", "Discard and start")
    assert (page.kind, len(page.cells("fleet"))) == ("placing", 100)
    assert not player.open("/").select(".record")


def test_a_double_click_starts_one_game(visitor):
    visitor.open("/")
    again = visitor.other_tab()
    visitor.press("Start game")
    assert again.press("Start game").kind == "placing"
    assert visitor.client.session["game"]["number"] == 1


def test_an_old_question_does_not_discard_a_newer_game(db):
    player = Player()
    player.start()
    player.press("Restart")
    old_question = player.other_tab()
    player.press("Discard and start")
    player.deploy()
    assert old_question.press("Discard and start").headline == "Discard your unfinished game?"
    assert player.reload().kind == "searching"


def change(player, **changes):
    """As htmx sends it."""
    url, _form, fields = player.page.submission(player.page.find(SAVE))
    player.client.post(url, fields | changes, headers={"HX-Request": "true"})


def test_a_change_is_kept_even_in_a_new_browser(visitor):
    visitor.open("/")
    change(visitor, opponent="hard", preset="salvo")
    page = visitor.press("How to play", "Go and play")
    assert summary(page)[:3] == ["Against the computer (Hard)", STANDARD, "Salvo"]


@pytest.mark.parametrize("button", ["Start game", "Play now"])
def test_other_rules_in_a_second_tab_are_not_taken_for_a_double_click(visitor, button):
    visitor.open("/")
    second = visitor.other_tab()
    visitor.press(button)
    change(second, preset="short")
    assert second.press(button, preset="short").headline == "Discard your unfinished game?"
    assert len(second.press("Discard and start").cells("fleet")) == 64


def test_the_question_is_asked_again_if_the_new_game_has_changed(visitor):
    visitor.start()
    visitor.press("Restart")
    second = visitor.other_tab()
    second.open("/")
    change(second, preset="short")
    assert "8×8" in visitor.press("Discard and start").text_of("dd")
    assert len(visitor.press("Discard and start").cells("fleet")) == 64


@pytest.mark.parametrize("names", [("Sam", "sam"), ("S" * 21, "")])
def test_names_are_refused_only_while_they_are_in_use(visitor, names):
    fields = dict(zip(["name1", "name2"], names, strict=True))
    visitor.open("/")
    assert "Name of Player" in visitor.press("Start game", opponent="device", **fields).notice
    assert visitor.press("Start game", opponent="easy", **fields).kind == "placing"


def test_a_lessons_words_are_refused_only_while_they_are_in_use(visitor):
    visitor.open("/lesson/")
    page = visitor.press("Make the link", axes="words", columns="one, one")
    assert page.first("[autofocus]").attrs["id"] == "columns_error"
    assert visitor.press("Make the link", axes="xy").find("Open the lesson")


def test_a_refusal_stands_under_the_button_and_beside_its_field(visitor):
    visitor.open("/")
    page = visitor.press("Play now", fleet="9")
    assert page.first("[autofocus]").parent.attrs["id"] == "brief"
    assert "“9” is not a ship" in page.text_of("details[open] #fleet_error")
    assert page.first("#fleet").attrs["aria-invalid"] == "true"


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("", "Standard"),
        ("preset=classic&identify=on&first=2", "Classic · Identify ship · The computer starts"),
        ("size=9", "9×9 with ships 5, 4, 3, 3, 2 · Alternate · Touching allowed"),
    ],
)
def test_rules_go_by_their_name_until_somebody_asks(visitor, query, words):
    page = visitor.open(f"/?{query}")
    assert page.text_of("#brief") == f"Against the computer (Normal) · {words}"
    assert "with ships" in page.text_of("details #summary")


def test_the_leaderboard_has_a_link_once_somebody_is_on_it(visitor, django_user_model):
    django_user_model.objects.create_user("Ada")
    assert not visitor.open("/").find("Leaderboard")
    django_user_model.objects.update(games=1)
    assert visitor.open("/").find("Leaderboard")


@pytest.mark.parametrize(
    "url", ["/play-now/", "/start/", "/settings/", "/invite/", "/hide/", "/account/sign-out/"]
)
def test_the_address_that_a_form_was_sent_to_leads_back_to_its_page(visitor, url):
    assert (visitor.open(url).url, visitor.page.response.status_code) == ("/", 200)


def test_good_news_does_not_look_like_a_refusal(visitor):
    visitor.open("/record/reset/")
    assert "is reset" in visitor.press("Reset record").text_of(".notice.success")
