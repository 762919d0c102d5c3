from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class HuntConfig(AppConfig):
    name = "games.hunt"

    def ready(self) -> None:
        from games.hunt.hunters import adopt_on_signing_in

        user_logged_in.connect(adopt_on_signing_in)
