"""One class through three lessons, on different days and devices."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.chromium import LAN_NAME
from tests.browser.test_classes import follow, unfold
from tests.server import run_python

pytestmark = pytest.mark.slow
# The server's clock cannot be moved, so the class is moved into the past.
A_WEEK_PASSES = """
from datetime import timedelta
from django.db.models import F
from games.classroom.models import Classroom
week, classes = timedelta(days=7), Classroom.objects.filter(title="8b")
classes.update(used_at=F("used_at") - week)
contest = classes.get().contest
contest.rounds.update(started_at=F("started_at") - week)
contest.devices.update(seen_at=F("seen_at") - week)
"""


def from_menu(teacher, name):
    unfold(teacher, "Menu")
    follow(teacher, name)


def on_card(teacher, subject, button):
    teacher.activate(teacher.page.locator(f"#{subject}").get_by_role("button", name=button))


def answer(pupil, cell, *tries):
    pupil.choose(re.escape(cell))
    for typed in tries:
        pupil.page.locator("#typed").fill(typed)
        pupil.press("Search")


def test_a_class_through_three_lessons(new_player, address, data_dir):
    at = address.replace("127.0.0.1", LAN_NAME)
    teacher = new_player(at=at, reduced_motion="reduce")
    page = teacher.page
    page.goto(f"{at}/teachers/")
    page.get_by_label("Name of the class").fill("8b")
    on_card(teacher, "verbs", "Open a class")
    board, link = page.url, page.locator("#link").input_value()
    from_menu(teacher, "Pupils and cards")
    page.get_by_label("Pupils’ names").fill("Ana\nBen")
    teacher.press("Add pupils")
    follow(teacher, "Cards to print")
    codes = page.locator(".personal").all_inner_texts()
    page.goto(board)

    def sit_down(pupil, code):
        pupil.page.get_by_label("Your personal code").fill(code)
        pupil.press("Go to my place")
        return pupil

    def on_a_new_device(code, **options):
        pupil = new_player(at=at, reduced_motion="reduce", **options)
        pupil.page.goto(link)
        return sit_down(pupil, code)

    def next_week(pupil, subject):
        pupil.page.close()
        page.goto("about:blank")
        run_python(data_dir, A_WEEK_PASSES)
        page.goto(board)
        teacher.expect_headline("Join the class")
        from_menu(teacher, "Change the lesson")
        on_card(teacher, subject, "Use this lesson")

    ana = on_a_new_device(codes[0], phone=True)
    teacher.press("Start round")
    ana.press("Confirm fleet")
    answer(ana, "vosotros comer", "comeis")
    expect(ana.page.locator("#hint")).to_contain_text("check the accents")
    expect(ana.button("Search")).to_be_in_viewport(ratio=1)
    assert_accessible(ana.page)
    ana.page.get_by_label("Your answer").fill("coméis")
    ana.press("Search")
    teacher.press("End round")

    next_week(ana, "coordinates")
    ana = on_a_new_device(codes[0])
    teacher.press("Start round")
    ana.press("Confirm fleet")
    answer(ana, "(1, 2)", "2,1", "1,2")
    answer(ana, "(3, 4)", "3,4")
    teacher.press("End round")

    next_week(ana, "times-tables")
    from_menu(teacher, "Set homework")
    teacher.press("Set homework")
    shared = on_a_new_device(codes[1], scripts=False)
    shared.press("Not you?")
    answer(sit_down(shared, codes[0]), "7 × 8", "56")
    expect(page.locator("#homework-2 a")).to_have_text(["Ana"])
    expect(page.locator("#homework-3 a")).to_have_text(["Ben"])

    from_menu(teacher, "Report")
    shares = page.locator(".leaf .lessons td:last-child")
    expect(shares).to_have_text(["0", "50", "100", "50"])
    assert len(set(page.locator(".leaf .lessons th[scope=row]").all_inner_texts())) == 4
    assert_accessible(page)
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == 3
