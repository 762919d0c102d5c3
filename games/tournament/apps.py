from django.apps import AppConfig


class TournamentConfig(AppConfig):
    name = "games.tournament"

    def ready(self) -> None:
        from games.rounds.models import erasing_devices
        from games.tournament import roster

        erasing_devices.connect(roster.forget_owners)
