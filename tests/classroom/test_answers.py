"""Ready lessons, and lessons with an answer for each cell."""

from urllib.parse import urlsplit

import pytest

from fleetsearch.housekeeping import sweep
from games.classroom import ready
from games.classroom.models import StoredLesson
from games.classroom.verbs import SPANISH
from games.engine.answers import is_answer
from tests.web.player import Player

PASTED = SPANISH.replace(";", "\t").replace("\n", "\r\n")
DAY = 24 * 60 * 60


def make_link(teacher, **fields):
    teacher.open("/lesson/?opponent=easy&arranged=on")
    link = teacher.press("Make the link", **fields).first("#link")
    return link and urlsplit(link.attrs["value"]).path


def playing(htmx=True, **fields):
    pupil = Player(htmx=htmx)
    pupil.open(make_link(Player(), **fields or {"answers": PASTED}))
    pupil.press("Start game", "Confirm fleet")
    return pupil


@pytest.mark.parametrize(
    ("subject", "key"), [(one.key, key) for one in ready.SUBJECTS for key in one.lessons]
)
def test_each_ready_lesson_opens_a_class_and_can_be_adjusted(subject, key):
    teacher = Player()
    teacher.open("/teachers/")
    chosen = {"ready": subject, subject: key, "title": " Year  8 "}
    board = teacher.press("Open a class", **chosen)
    assert board.text_of("#code")
    teacher.open("/teachers/")
    teacher.press("Adjust", **chosen)
    assert teacher.press("Open a class").url == board.url


def test_the_cards_are_the_way_in():
    teacher = Player()
    teacher.open("/")
    titles = "Coordinates Probability Verbs Times tables Logic puzzles Make your own"
    assert teacher.press("For teachers").text_of(".subject h2") == titles
    assert "model-written" in teacher.page.html
    assert teacher.press("Open a class").text_of("#lesson") == "Coordinates · First quadrant"


@pytest.mark.parametrize("htmx", [False, True], ids=["plain", "htmx"])
def test_only_the_right_answer_searches_and_the_third_wrong_one_shows_it(htmx):
    pupil = playing(htmx)
    assert "comemos" not in pupil.press("nosotros comer").html
    assert "is not the answer" in pupil.press("Search", typed="nosotros comer").notice
    assert "comemos" not in pupil.press("Search", typed="vivimos").html
    assert "The answer is “comemos”" in pupil.press("Search", typed="100%").notice
    assert "comemos" in pupil.reload().text_of("#hint")
    assert pupil.page.cells()["nosotros comer"] == "queued 1"
    assert pupil.press("Search", typed=" Comemos. ").cells()["nosotros comer"] in {"hit", "water"}


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("comeis", "accents"),
        ("vivís", "another row"),
        ("comemos", "another column"),
        ("comméis", "spelling"),
    ],
)
def test_a_wrong_answer_says_what_kind_of_slip_it_was(typed, words):
    pupil = playing()
    pupil.press("vosotros comer")
    assert words in pupil.press("Search", typed=typed).notice


@pytest.mark.parametrize(
    ("typed", "answer", "is_right"),
    [
        ("were", "was / were", True),
        ("1", "1/2", False),
        ("1/2", "1/2 / 0.5", True),
        ("\uff15\uff16", "56", True),
        ("3", "-3", False),
        ("5", ".5", False),
        ("j\u2018ai", "j'ai", True),
        ("j\u00b4ai", "j’ai", True),
        ("izmir", "İzmir", True),
        ("KIR", "k\u0131r", True),
        ("kir", "k\u0131r", False),
        ("qué tal", "¿Qué tal?", True),
        ("que tal", "¿Qué tal?", False),
        ("ça va", "Ça va ?", True),
        ("?", "be", False),
    ],
)
def test_answers_as_people_type_them(typed, answer, is_right):
    assert is_answer(typed, answer) is is_right


@pytest.mark.parametrize(
    "table",
    [SPANISH, SPANISH.replace(";", ","), PASTED.lstrip(), f"\ufeffverbo{PASTED}\r\n\t\t\r\n"],
    ids=["semicolons", "commas", "no corner", "a corner and empty rows"],
)
def test_a_table_as_it_is_pasted(table):
    assert make_link(Player(), answers=table) == make_link(Player(), answers=PASTED)
    assert StoredLesson.objects.count() == 1


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("\tcomemos", "", "Row 3 (“comer”) needs 6 answers, one under each heading, and has 5."),
        ("\tvivo", "\t", "Row 4 (“vivir”)"),
        ("\tson", "\tson\textra", "Row 5 (“ser”)"),
        ("ir\tvoy\tvas\tva\tvamos\tvais\tvan\r\n", "", "has 6 and 5"),
        ("vivir", "comer", "is there twice"),
    ],
)
def test_a_table_that_makes_no_sea_is_refused_and_kept(old, new, words):
    teacher = Player()
    assert make_link(teacher, answers=PASTED.replace(old, new)) is None
    assert words in teacher.page.text_of("#answers_error")
    assert "tienen" in teacher.page.text_of("#answers")


def test_times_tables_need_no_pasting():
    pupil = playing(times="on", size="8")
    pupil.press("7 × 8")
    assert "another row" in pupil.press("Search", typed="49").notice
    assert pupil.press("Search", typed="56").cells()["7 × 8"] in {"hit", "water"}


def test_the_short_link_reveals_no_answer_and_the_sheet_has_the_key(clock):
    teacher, pupil = Player(), Player()
    link = make_link(teacher, answers=PASTED)
    assert len(link) < 20
    assert "400 days" in teacher.page.html
    assert "comemos" in teacher.press("Sheet to print").text_of("#key")
    assert "comemos" in teacher.press("Change the lesson").text_of("#answers")
    clock.now += 399 * DAY
    pages = [pupil.open(link), pupil.press("Start game"), pupil.open("/")]
    assert "Tap, then answer it" in pages[-1].text_of("#summary")
    pages.append(pupil.open(f"/lesson/sheet/?saved={link.split('/')[2]}"))
    assert not any("comemos" in page.html for page in pages)
    for days, status in ((399, 200), (1, 404)):
        clock.now += days * DAY
        sweep()
        assert Player().open(link).response.status_code == status
    assert not StoredLesson.objects.exists()


@pytest.mark.parametrize("marker", ["{}. ", "{})\t", "• ", "•\t", "- "])
def test_a_pasted_list_loses_its_markers(marker):
    verbs, teacher = ["be", "go", "do", "see", "eat"], Player()
    pasted = "\n".join(marker.format(number) + verb for number, verb in enumerate(verbs, 1))
    persons = "\n".join(f"{number}. Person" for number in range(1, 6))
    make_link(teacher, axes="words", size="5", fleet="2", columns=pasted, rows=persons)
    assert "columns=be,go,do,see,eat&rows=1.+Person," in teacher.page.url


def test_a_frame_gets_a_way_into_a_tab_of_its_own(client):
    framed = client.get("/?size=5", headers={"Sec-Fetch-Dest": "iframe"})
    assert b'href="http://testserver/?size=5" target="_blank"' in framed.content
    assert b"<form" not in framed.content
    assert "frame-ancestors" not in framed["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in client.get("/")["Content-Security-Policy"]
