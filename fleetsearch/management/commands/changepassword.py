from contextlib import suppress
from getpass import getuser
from typing import Any

from django.contrib.auth.management.commands import changepassword

from games.online.models import Player


class Command(changepassword.Command):
    help = "Set a new password for an account."

    def handle(self, *args: Any, **options: Any) -> str | None:
        """Find the name as signing in does, since Django's command wants its exact spelling."""
        players = Player.objects.db_manager(options["database"])
        with suppress(Player.DoesNotExist):
            options["username"] = str(players.get_by_natural_key(options["username"] or getuser()))
        return super().handle(*args, **options)
