from django.contrib.auth.management.commands import createsuperuser
from django.core.exceptions import ValidationError

from games.online.models import Player


class Command(createsuperuser.Command):
    help = "Make an account that can open the admin."

    def _validate_username(
        self, username: str, verbose_field_name: str, database: str
    ) -> str | None:
        """Apply the rules of signing up, before the password is asked for."""
        player = Player(username=Player.normalize_username(username))
        try:
            player.full_clean(exclude=["password"], validate_unique=False)
        except ValidationError as error:
            return " ".join(error.messages)
        return None
