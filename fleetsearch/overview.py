"""What a host asks first, for the admin's first page."""

from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection

from fleetsearch import data_dir
from games.online.models import Match, Seeker, Side
from games.online.models.matches import AWAY_AFTER
from games.review.models import FinishedGame

LATELY = timedelta(minutes=5)


class Overview:
    def __init__(self, now: datetime) -> None:
        """`now` is in the server's time zone."""
        self.now = now
        self.is_sqlite = connection.vendor == "sqlite"

    def in_matches(self) -> list[str]:
        present = Side.objects.filter(is_live=True, seen_at__gte=self.now - AWAY_AFTER)
        playing = present.filter(match__status=Match.Status.PLAYING).order_by("match", "seat")
        return [str(side) for side in playing]

    def waiting(self) -> int:
        return Seeker.objects.filter(seen_at__gte=self.now - AWAY_AFTER).count()

    def active_browsers(self) -> int:
        """Every press in a local game saves a session, which then lasts its full age."""
        expiry = self.now - LATELY + timedelta(seconds=settings.SESSION_COOKIE_AGE)
        return Session.objects.filter(expire_date__gte=expiry).count()

    def games_today(self) -> int:
        """Both sides of a match keep a copy under one key, and an opened file is nobody's."""
        midnight = self.now.replace(hour=0, minute=0, second=0, microsecond=0)
        games = FinishedGame.objects.filter(stored_at__gte=midnight)
        return games.exclude(browser="", player=None).order_by().values("key").distinct().count()

    def database_bytes(self) -> int:
        query = (
            "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
            if self.is_sqlite
            else "SELECT pg_database_size(current_database())"
        )
        with connection.cursor() as cursor:
            cursor.execute(query)
            return int(cursor.fetchone()[0])

    def last_backup(self) -> datetime | None:
        mark = settings.DATA_DIR / data_dir.BACKUP_MARK
        return datetime.fromtimestamp(mark.stat().st_mtime, UTC) if mark.exists() else None
