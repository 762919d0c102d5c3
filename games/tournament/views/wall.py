"""The one page for a wall screen or a phone, which a crowd may have open."""

from functools import partial
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Sum
from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from games.http import HtmxRequest, shareable_url
from games.news.polling import Wait, answer_poll
from games.rounds import deadlines, spreadsheets
from games.rounds.models import RoundGame, standings_topic
from games.tournament import listings, records, wording
from games.tournament.models import Entry, Tournament
from games.tournament.results_file import write_results
from games.tournament.scoreboard import Scoreboard
from games.tournament.views.access import for_a_crowd, organises, own_entry, with_tournament

# A new round is drawn at once, and what happens within it only this often.
REDRAW_SECONDS = 2


class Drawing(NamedTuple):
    """All of the wall that is the same for everybody."""

    fingerprint: str
    html: str
    is_full: bool
    is_crowded: bool

    def seen_by(self, entry: Entry | None) -> SafeString:
        """Mark a player's own lines. No name can match, as its quotation marks are escaped."""
        if entry is None:
            return SafeString(self.html)
        own = f'data-player="{entry.pk}"'
        return SafeString(self.html.replace(own, f'{own} aria-current="true"'))


@require_safe
@for_a_crowd
@with_tournament
def wall(request: HtmxRequest, tournament: Tournament) -> HttpResponse:
    # A game's first version is its beginning, which changes nothing here.
    played = RoundGame.objects.filter(round=tournament.contest.round_id or 0, version__gt=1)
    fingerprint = f"{tournament.version}-{played.aggregate(all=Sum('version', default=0))['all']}"

    def wait() -> Wait:
        contest, drawing = tournament.contest, cache.get(_key(request, tournament))
        is_behind = drawing and drawing.fingerprint != fingerprint
        seconds = deadlines.seconds_until_due(contest, timezone.now())
        topics = [contest.topic, standings_topic(contest.pk)]
        return Wait(topics, min(seconds, REDRAW_SECONDS) if is_behind else seconds)

    return answer_poll(request, fingerprint, partial(_show, request, tournament, fingerprint), wait)


@require_safe
@with_tournament
def download(request: HtmxRequest, tournament: Tournament) -> HttpResponse:
    write = partial(write_results, tournament)
    return spreadsheets.download(
        request, "tournament", tournament.title, tournament.opened_at, write
    )


def _show(request: HtmxRequest, tournament: Tournament, fingerprint: str) -> HttpResponse:
    entry, drawing = own_entry(request, tournament), _draw(request, tournament, fingerprint)
    own_game = entry and listings.own_game(tournament, entry, timezone.now())
    context = {
        "tournament": tournament,
        "drawing": drawing,
        "stage_html": drawing.seen_by(entry),
        "stage": wording.describe_stage(tournament),
        "entry": entry,
        "own_game": own_game,
        "has_games_left": entry and (own_game or records.has_games_left(tournament, entry)),
        "is_organiser": organises(request, tournament),
    }
    if request.htmx:
        return render(request, "tournament/wall/live.html", context)
    context |= {
        "link": shareable_url(request, tournament.invitation_url),
        "code_page": shareable_url(request, reverse("code")).partition("://")[2],
        "facts": wording.describe_tournament(tournament),
        "notes": [
            wording.explain_tie_breaks(tournament),
            *wording.explain_clock(tournament),
            wording.explain_keeping(),
        ],
    }
    return render(request, "tournament/wall/page.html", context)


def _draw(request: HtmxRequest, tournament: Tournament, fingerprint: str) -> Drawing:
    drawing: Drawing | None = cache.get(key := _key(request, tournament))
    if drawing is None:
        board = Scoreboard(tournament)
        context = {"tournament": tournament, "board": board}
        html = render_to_string("tournament/wall/stage.html", context)
        drawing = Drawing(fingerprint, html, board.is_full, board.is_crowded)
        cache.set(key, drawing, REDRAW_SECONDS)
    return drawing


def _key(request: HtmxRequest, tournament: Tournament) -> str:
    """Many games may end together, so only a page that is being opened has each result at once."""
    is_following = request.htmx and tournament.contest.running_round
    version = f"round-{tournament.contest.version}" if is_following else tournament.version
    return f"wall-{tournament.key}-{version}-{get_language()}"
