"""What a host asks first, for the admin's first page."""

from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection

from fleetsearch import data_dir
from games.online import queue
from games.online.models import QueuePlace
from games.review.models import FinishedGame
from games.sessions import UNPLAYED_AGE

LATELY = timedelta(minutes=5)


class ServerOverview:
    def __init__(self, now: datetime) -> None:
        """`now` is in the server's time zone."""
        self.now = now
        self.is_sqlite = connection.vendor == "sqlite"

    def in_matches(self) -> list[str]:
        playing = queue.playing_now(self.now).select_related("player")
        # Sorted here, as an order would lead SQLite away from the index of who is live.
        return [str(side) for side in sorted(playing, key=lambda side: (side.match_id, side.seat))]

    def waiting(self) -> int:
        return QueuePlace.objects.filter(QueuePlace.here(self.now)).count()

    def active_browsers(self) -> int:
        """Every press in a local game saves a session, which then lasts its full age."""
        ends = (self.now + timedelta(seconds=settings.SESSION_COOKIE_AGE), self.now + UNPLAYED_AGE)
        return sum(
            Session.objects.filter(expire_date__range=(end - LATELY, end + LATELY)).count()
            for end in ends
        )

    def games_today(self) -> int:
        midnight = self.now.replace(hour=0, minute=0, second=0, microsecond=0)
        return FinishedGame.objects.filter(stored_at__gte=midnight, is_upload=False).count()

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
