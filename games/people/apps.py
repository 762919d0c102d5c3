from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class PeopleConfig(AppConfig):
    name = "games.people"

    def ready(self) -> None:
        from games.people.belongings import move_to_account

        user_logged_in.connect(move_to_account)
