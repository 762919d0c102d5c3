"""Choosing or making a lesson, and its link and its sheet."""

from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlencode

from django.conf import settings as site
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone, translation
from django.views.decorators.http import require_http_methods, require_safe

from games.classroom import classes, ready, stored_lessons
from games.classroom.forms import ClassForm, TitleForm
from games.classroom.lessons import (
    FOR_PAIRS,
    LONGEST_QR_CODE,
    LessonForm,
    answer_key,
    choices_of,
    name_of,
    preview_of,
    puzzle_lesson,
    read_lesson,
)
from games.classroom.models import LESSON_LIFETIME, Classroom
from games.http import HtmxRequest, no_store, shareable_url
from games.hunt.puzzles.forms import PuzzleForm
from games.local.saves import LocalSaves
from games.local.starting import start
from games.local.summary import LocalSummary
from games.people import limits
from games.people.owners import Owner
from games.play.controls import Sea
from games.play.grids import Grid
from games.rounds.models import Activity
from games.setup.languages import in_language
from games.setup.rules_form import problems_of
from games.setup.settings import Settings
from games.setup.settings_form import Submission
from games.setup.wording import describe_setup

CLASSES_OFFERED = 6


@require_safe
@no_store
def cards(request: HtmxRequest) -> HttpResponse:
    context: dict[str, Any] = {
        "subjects": ready.SUBJECTS,
        "puzzles": ready.PUZZLES,
        "puzzle_form": PuzzleForm(),
        "is_online": site.ONLINE,
    }
    if site.ONLINE:
        taught = classes.taught_by(Owner.of(request), timezone.now()).order_by("-used_at")
        context |= {
            "form": TitleForm(),
            "classes": taught[:CLASSES_OFFERED],
            "classroom": _class_to_change(request),
        }
    return render(request, "classroom/cards.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def lesson(request: HtmxRequest) -> HttpResponse:
    if request.method != "POST":
        if (parameters := _parameters(request.GET)) is None:
            return _gone(request)
        return render_form(request, read_lesson(parameters))
    if key := ready.key_in(request.POST):
        carried = {name: text for name in ("title", "class") if (text := request.POST.get(name))}
        return redirect(reverse("lesson", query={"ready": key} | carried))
    if (language := request.POST.get("language", "")) in dict(site.LANGUAGES):
        return in_language(language, lambda: render_form(request, posted_lesson(request)))
    submission = posted_lesson(request)
    if request.htmx or not submission.accepted:
        return render_form(request, submission)
    choices = choices_of(submission.accepted, submission.language)
    if "answers" in choices and not limits.NEW_LESSONS.allows(request):
        return limits.too_many(request)
    return redirect(f"{reverse('lesson-link')}?{_links_of(choices)[0]}")


@require_safe
def lesson_link(request: HtmxRequest) -> HttpResponse:
    def page(settings: Settings, language: str) -> HttpResponse:
        query, path = _links_of(choices_of(settings, language))
        link = shareable_url(request, path)
        context = {
            "link": link,
            "path": path,
            "fits_qr_code": len(link) <= LONGEST_QR_CODE,
            "query": query,
            "summary": describe_setup(settings.setup),
            "days": LESSON_LIFETIME.days if settings.setup.presentation.answers else None,
        }
        return render(request, "classroom/link.html", context)

    return _with_lesson(request, page)


@require_safe
def sheet(request: HtmxRequest) -> HttpResponse:
    def page(settings: Settings, language: str) -> HttpResponse:
        if language:
            translation.activate(language)
        setup = settings.setup
        seas, key = (Sea.FLEET, Sea.SEARCH), answer_key(setup.presentation)
        context = {
            "rules": setup.rules,
            "grids": [Grid(sea, setup.presentation.axes) for sea in seas],
            "query": request.GET.urlencode(),
            "key": key,
            "key_rows": key and list(zip(key.rows, key.answers, strict=True)),
        }
        return render(request, "classroom/sheet.html", context)

    return _with_lesson(request, page, stores=False)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def stored_lesson(request: HtmxRequest, key: str) -> HttpResponse:
    """A pupil's short link leads here, and Start game to a game on their own device."""
    now = timezone.now()
    stored = stored_lessons.kept(now).filter(key=key).first()
    submission = stored and read_lesson(stored.typed_choices)
    if not (stored and submission and (settings := submission.accepted)):
        return _gone(request)
    if request.method == "POST":
        stored_lessons.note_use(stored, now)
        return start(request, settings)

    def page() -> HttpResponse:
        context = {
            "name": name_of(settings.setup),
            "summary": describe_setup(settings.setup),
            "local": LocalSummary(LocalSaves(request.session)),
        }
        return render(request, "classroom/stored_lesson.html", context)

    return in_language(request.GET.get("lang", ""), page)


def posted_lesson(request: HtmxRequest) -> Submission:
    """Read the lesson from the full form, or from a ready lesson's card."""
    if request.POST.get("ready") == ready.PUZZLES.key:
        return puzzle_lesson(*PuzzleForm(request.POST).chosen())
    if key := ready.key_in(request.POST):
        return read_lesson(ready.LESSONS[key].choices)
    return Submission(LessonForm(request.POST), FOR_PAIRS)


def class_choices(request: HtmxRequest) -> ClassForm:
    fields = request.POST or request.GET
    activity = {"activity": Activity.HUNT} if fields.get("ready") == ready.PUZZLES.key else {}
    return ClassForm.from_query((_parameters(fields) or {}) | activity)


def render_form(request: HtmxRequest, submission: Submission, refusal: str = "") -> HttpResponse:
    values, errors = submission.values, dict(submission.errors)
    if request.htmx:
        # A teacher who has just chosen words has made no mistake yet.
        errors = {name: texts for name, texts in errors.items() if values.get(name)}
    form = LessonForm.showing(values, errors)
    context = {
        "form": form,
        "problems": problems_of(form),
        "form_to_keep": "lesson",
        "preview": preview_of(submission.settings) if submission.settings else None,
    }
    if site.ONLINE:
        context |= {
            "class_form": class_choices(request).showing(),
            "classroom": _class_to_change(request),
            "refusal": refusal,
        }
    return render(request, "classroom/lesson.html", context)


def _parameters(fields: Mapping[str, Any]) -> dict[str, Any] | None:
    """Add what a `ready` or a `saved` lesson has, or return None if that is no longer kept."""
    given = dict(fields.items())
    if key := ready.key_in(given):
        return {**ready.LESSONS[key].choices, **given}
    if "saved" not in given:
        return given
    secret = given["saved"] if given["saved"].isalnum() else ""
    stored = stored_lessons.kept(timezone.now()).filter(secret=secret).first()
    return stored.typed_choices | given if stored else None


def _links_of(choices: dict[str, str]) -> tuple[str, str]:
    """Give the query of the teacher's pages and the pupils' path, storing any answers first."""
    if "answers" in choices:
        stored = stored_lessons.keep(choices, timezone.now())
        return f"saved={stored.secret}", stored.get_absolute_url()
    query = urlencode(choices, safe=",")
    return query, f"{reverse('home')}?{query}"


def _with_lesson(
    request: HtmxRequest, page: Callable[[Settings, str], HttpResponse], *, stores: bool = True
) -> HttpResponse:
    if (parameters := _parameters(request.GET)) is None:
        return _gone(request)
    submission = read_lesson(parameters)
    if not (settings := submission.accepted):
        return render_form(request, submission)
    if stores and settings.setup.presentation.answers and not limits.NEW_LESSONS.allows(request):
        return limits.too_many(request)
    return page(settings, submission.language)


def _class_to_change(request: HtmxRequest) -> Classroom | None:
    key = (request.POST or request.GET).get("class", "")
    taught = classes.taught_by(Owner.of(request), timezone.now())
    return taught.filter(key=key).first() if key and key.isprintable() else None


def _gone(request: HtmxRequest) -> HttpResponse:
    context = {"days": LESSON_LIFETIME.days}
    return render(request, "classroom/lesson_gone.html", context, status=404)
