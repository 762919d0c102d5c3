"""What the board shows. It is built from names and progress, and never sees a fleet."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from games.classroom import lessons, mistakes
from games.classroom.classes import BETWEEN_LESSONS
from games.classroom.models import Classroom
from games.news.polling import fingerprint_of
from games.play.codec import decode_game
from games.play.countdown import Countdown
from games.play.puzzle_wording import count_hints, count_misses
from games.rounds.models import Activity, Device, Round, RoundGame
from games.rounds.seats import ASLEEP_FOR
from games.rounds.standings import GameResult, Part, Score, Standings

IDLE_AFTER = timedelta(seconds=60)
PODIUM = 3
LEADERS = 5

RESULT_NAMES = {
    GameResult.WON: gettext_lazy("Won"),
    GameResult.DRAWN: gettext_lazy("Draw"),
    GameResult.LOST: gettext_lazy("Lost"),
    GameResult.FOUND: gettext_lazy("Finished"),
    GameResult.NOT_FOUND: gettext_lazy("Out of time"),
    GameResult.NOT_PLAYED: gettext_lazy("Not played"),
    GameResult.UNDER_WAY: gettext_lazy("Playing"),
}


class Line(NamedTuple):
    """A line shows one side of a game, or a pupil who is in none."""

    pupil: int | None
    name: str
    look: str
    state: str
    hits: int = 0
    searches: int = 0
    mistakes: int = 0


class Card(NamedTuple):
    game: int
    lines: list[Line]
    is_over: bool

    @property
    def title(self) -> str:
        return " – ".join(line.name for line in self.lines)


class Place(NamedTuple):
    """The `first` figure decides the order, and the `second` breaks ties, or what a `note` says."""

    place: int
    name: str
    first: int
    second: int
    note: str = ""


def places_of(standings: Standings, latest: Round | None) -> list[Place]:
    """A hunt has an order of its own, which holds while it is the latest round."""
    if latest is None:
        return []
    if latest.activity == Activity.HUNT:
        return [_place_in(latest, n, score) for n, score in standings.of_hunt(latest.pk)]
    placed = standings.by_points()
    return [Place(n, score.entrant.name, score.points, score.hits) for n, score in placed]


def describe_order(latest: Round | None) -> str:
    if latest is None or latest.activity != Activity.HUNT:
        return _("Points, then hits")
    if not latest.is_puzzle:
        return _("Hits, then fewest searches")
    if latest.open_until:
        return _("Hits, then fewest misses, then fewest hints")
    return _("Hits, then fewest misses")


def _place_in(hunt: Round, place: int, score: Score) -> Place:
    progress = score.hunted(hunt.pk)
    counts = [count_misses(progress.misses)] if hunt.is_puzzle and progress.searches else []
    counts += [count_hints(progress.hints)] if progress.hints else []
    return Place(place, score.entrant.name, progress.hits, progress.searches, " · ".join(counts))


def is_new_lesson(classroom: Classroom, now: datetime) -> bool:
    """Tell whether the latest round belongs to an earlier lesson than the one about to begin."""
    latest = classroom.contest.round
    if latest is None or latest.settings != classroom.lesson:
        return True
    return not latest.open_until and now - latest.started_at > BETWEEN_LESSONS


def fingerprint_of_board(classroom: Classroom, now: datetime) -> str:
    """It differs whenever the board would, but for the countdown, which a script keeps."""
    contest = classroom.contest
    devices = Device.objects.filter(contest=contest).values_list("pk", "seen_at").order_by("pk")
    games = RoundGame.objects.filter(round=contest.round_id or 0, is_practice=False)
    moves = games.values_list("version", "moved_at", "ending")
    return fingerprint_of(
        [contest.version, contest.bell(now), get_language()],
        [classroom.is_door_open, classroom.next_fleet is None, is_new_lesson(classroom, now)],
        [(pk, now - seen_at > Device.AWAY_AFTER) for pk, seen_at in devices if seen_at],
        [(*move, not move[2] and now - move[1] > IDLE_AFTER) for move in moves],
    )


def _cells_to_find(at: Round) -> int:
    """A puzzle gives some."""
    return decode_game(at.fleet).fewest_searches if at.fleet else sum(at.setup.rules.fleet)


class Board:
    """One without controls links to nothing, and leaves out what a room need not see."""

    def __init__(self, classroom: Classroom, now: datetime, *, has_controls: bool) -> None:
        self.has_controls = has_controls
        contest, latest = classroom.contest, classroom.contest.round
        self._now, self._bell = now, contest.bell(now)
        self._standings = standings = Standings(contest, latest_only=True)
        self._mistakes = mistakes.in_latest_round(classroom)
        self.key, self.code = classroom.key, classroom.spaced_code
        self.title, self.lesson = classroom.title, lessons.name_of(classroom.setup)
        self.homework_until = classroom.homework_until
        self.is_homework = latest is not None and latest.open_until is not None
        self._is_new_lesson = is_new_lesson(classroom, now)
        self.number = latest.number if latest else 0
        self.is_running = contest.running_round is not None
        self.is_paused = contest.paused_at is not None
        self.is_door_open = classroom.is_door_open
        self.is_hunt = latest is not None and latest.activity == Activity.HUNT
        self.activity = classroom.activity
        self.has_placed_fleet = classroom.next_fleet is not None
        self.is_puzzle = classroom.setup.puzzle is not None
        self.ship_cells = _cells_to_find(latest) if latest else 0
        # Looked up once, and not for each of forty cards.
        self.words = {"hits": _("Hits"), "mistakes": _("Mistakes"), "watch": _("Watch")}
        self.pupils = len(standings.by_entrant)
        self.cards = list(map(self._card, standings.games))
        self.finished = sum(card.is_over for card in self.cards)
        if self.stage == "gathering":
            self.cards, self.finished, self._mistakes = [], 0, defaultdict(Counter)
        seated = {line.pupil for card in self.cards for line in card.lines}
        self.unseated = [
            self._waiting(score) for key, score in standings.by_entrant.items() if key not in seated
        ]
        self._places, self.order = places_of(standings, latest), describe_order(latest)
        totals = sum(self._mistakes.values(), Counter[str]())
        self.mistakes = mistakes.by_kind(totals)

    @property
    def is_settled(self) -> bool:
        """A round is settled once no game that counts is under way."""
        if not self.is_running:
            return True
        return not self.homework_until and 0 < self.finished == len(self.cards)

    @property
    def stage(self) -> str:
        if self._is_new_lesson and not self.is_running:
            return "gathering"
        return "settled" if self.is_settled else "playing"

    @property
    def headline(self) -> str:
        if self.is_paused:
            return _("Paused")
        if self.stage == "gathering":
            return _("Join the class")
        if self.is_homework:
            return _("Homework")
        if self.is_running and not self.is_settled:
            return _("Round %(number)d") % {"number": self.number}
        return _("Round %(number)d: results") % {"number": self.number}

    @property
    def podium(self) -> list[Place]:
        """It never holds whoever came last of those who played, however few they are."""
        names = {line.name for card in self.cards for line in card.lines}
        last = max((place.place for place in self._places if place.name in names), default=0)
        best = [place for place in self._places if place.place <= min(PODIUM, last - 1)]
        return [place for place in best if place.first or (place.second and not self.is_hunt)]

    @property
    def leaders(self) -> list[Place]:
        return self.podium[:LEADERS]

    @property
    def homework(self) -> list[tuple[str, list[Line]]]:
        """Sort the pupils by how far they have come, and not by how well they did."""
        lines = {line.pupil: line for card in self.cards for line in card.lines}
        groups: dict[str, list[Line]] = {_("Done"): [], _("Begun"): [], _("Not begun"): []}
        done, begun, not_begun = groups.values()
        for key, score in self._standings.by_entrant.items():
            is_done = any(p.game.ending == RoundGame.Ending.FOUND for p in score.parts.values())
            has_begun = key in lines and (lines[key].searches or lines[key].mistakes)
            group = done if is_done else begun if has_begun else not_begun
            group.append(Line(key, score.entrant.name, "joined", ""))
        return list(groups.items())

    @property
    def activities(self) -> list[tuple[str, str]]:
        """The next round can be any of these. Pairs have joined with one device between them."""
        if self.activity == Activity.PAIRS:
            return []
        hunt = _("Puzzle") if self.is_puzzle else _("Hunt")
        return [(Activity.MATCHES, _("Matches")), (Activity.HUNT, hunt)]

    @property
    def seconds_left(self) -> int:
        return self._bell.whole_seconds_left(self._now) if self._bell else 0

    @property
    def clock(self) -> str:
        return Countdown(self.seconds_left).digits

    def _card(self, game: RoundGame) -> Card:
        lines = [self._line(Part(game, seat)) for seat in game.searchers]
        return Card(game.pk, lines, bool(game.ending))

    def _line(self, part: Part) -> Line:
        game, progress = part.game, part.progress
        score = self._standings.by_entrant.get(game.entrant_ids.get(part.seat, 0))
        look, state = str(part.result), str(RESULT_NAMES[part.result])
        if not game.ending and score and self._is_quiet(score, part):
            look, state = "quiet-pupil", _("Gone quiet")
        elif not game.ending and progress.is_placing and score:
            look, state = "placing-fleet", _("Placing")
        if score is None:
            name = _("Computer") if game.kind == RoundGame.Kind.COMPUTER else _("Removed pupil")
            return Line(
                None, name, look, state if game.ending else "", progress.hits, progress.searches
            )
        pupil, wrong = score.entrant, self._mistakes[score.entrant.pk].total()
        return Line(pupil.pk, pupil.name, look, state, progress.hits, progress.searches, wrong)

    def _waiting(self, score: Score) -> Line:
        if not score.entrant.device.was_seen_within(ASLEEP_FOR, self._now):
            return Line(score.entrant.pk, score.entrant.name, "absent", _("Not here"))
        if score.entrant.device.is_away(self._now):
            return Line(score.entrant.pk, score.entrant.name, "quiet-pupil", _("Gone quiet"))
        return Line(score.entrant.pk, score.entrant.name, "joined", "")

    def _is_quiet(self, score: Score, part: Part) -> bool:
        """The device has stopped asking, or the game has long been waiting for this pupil."""
        is_awaited = part.progress.is_awaited or part.game.kind == RoundGame.Kind.COMPUTER
        is_idle = part.game.moved_at + IDLE_AFTER < self._now and not self.is_paused
        return score.entrant.device.is_away(self._now) or (is_awaited and is_idle)
