"""Making a lesson, its link and its sheet."""

from collections.abc import Callable
from dataclasses import replace

from django.conf import settings as site
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_http_methods, require_safe

from games.classroom.forms import ClassForm
from games.classroom.lessons import LONGEST_QR_CODE, LessonForm, lesson_query, preview_of
from games.http import HtmxRequest, shareable_url
from games.play.controls import Sea
from games.play.grids import Grid
from games.setup.languages import keep_language
from games.setup.rules_form import problems_of
from games.setup.settings import Settings, Setup
from games.setup.settings_form import Submission
from games.setup.wording import describe_setup

# Lessons start from these rather than from what the teacher's own browser remembers.
FOR_PAIRS = Settings(setup=replace(Setup(), opponent=None))


@require_http_methods(["GET", "HEAD", "POST"])
def lesson(request: HtmxRequest) -> HttpResponse:
    if request.method != "POST":
        form = LessonForm.from_query(request.GET)
        return render_form(request, Submission(form, FOR_PAIRS))
    if (language := request.POST.get("language", "")) in dict(site.LANGUAGES):
        translation.activate(language)
        page = render_form(request, Submission(LessonForm(request.POST), FOR_PAIRS))
        return keep_language(page, language)
    submission = Submission(LessonForm(request.POST), FOR_PAIRS)
    if request.htmx or not submission.accepted:
        return render_form(request, submission)
    query = lesson_query(submission.accepted, submission.language)
    return redirect(f"{reverse('lesson-link')}?{query}")


@require_safe
def lesson_link(request: HtmxRequest) -> HttpResponse:
    def page(settings: Settings, language: str) -> HttpResponse:
        query = lesson_query(settings, language)
        link = shareable_url(request, f"{reverse('home')}?{query}")
        context = {
            "link": link,
            "fits_qr_code": len(link) <= LONGEST_QR_CODE,
            "query": query,
            "summary": describe_setup(settings.setup),
        }
        return render(request, "classroom/link.html", context)

    return _with_lesson(request, page)


@require_safe
def sheet(request: HtmxRequest) -> HttpResponse:
    def page(settings: Settings, language: str) -> HttpResponse:
        if language:
            translation.activate(language)
        setup = settings.setup
        seas = (Sea.FLEET, Sea.SEARCH)
        context = {
            "rules": setup.rules,
            "grids": [Grid(sea, setup.presentation.axes) for sea in seas],
            "query": lesson_query(settings, language),
        }
        return render(request, "classroom/sheet.html", context)

    return _with_lesson(request, page)


def _with_lesson(
    request: HtmxRequest, page: Callable[[Settings, str], HttpResponse]
) -> HttpResponse:
    submission = Submission(LessonForm.from_query(request.GET), FOR_PAIRS)
    if settings := submission.accepted:
        return page(settings, submission.language)
    return render_form(request, submission)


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
        choices = ClassForm(request.POST) if request.POST else ClassForm.from_query(request.GET)
        context |= {"class_form": choices.showing(), "refusal": refusal}
    return render(request, "classroom/lesson.html", context)
