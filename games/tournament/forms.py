"""Planning a tournament, joining it, and what its organiser can change."""

from typing import Any

from django import forms
from django.forms.boundfield import BoundWidget
from django.http import QueryDict
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from games.engine.rules import Seat
from games.engine.tournament.record import Format
from games.engine.tournament.swiss import MOST_ROUNDS
from games.play.paces import Pace
from games.rounds.models import RoundGame
from games.setup.fields import Choice, NameField, PaceField
from games.setup.rules_form import RulesForm, Values, rule_values
from games.setup.settings import Settings
from games.tournament import wording
from games.tournament.models import FORMAT_NAMES, LONGEST_TITLE, Tournament
from games.tournament.tournaments import Plan

_ROUNDS = [("auto", _("To suit the number of players"))]
_ROUNDS_IN_NUMBERS = [(str(number), str(number)) for number in range(1, MOST_ROUNDS + 1)]


class TitleForm(forms.Form):
    title = NameField(label=_("Title"), max_length=LONGEST_TITLE, validators=[])


class PlanForm(TitleForm, RulesForm):
    format = Choice(
        label=_("Format"), choices=FORMAT_NAMES, aliases={"round-robin": Format.ALL_PLAY_ALL}
    )
    rounds = Choice(
        label=_("Rounds of a Swiss"), choices=[*_ROUNDS, *_ROUNDS_IN_NUMBERS], widget=forms.Select
    )
    clock = PaceField(
        label=_("Clock"), help_text=lazy(wording.explain_no_clock, str)(), widget=forms.Select
    )

    def format_cards(self) -> list[tuple[BoundWidget, object]]:
        return list(zip(self["format"], wording.FORMAT_MEANINGS.values(), strict=True))

    def details(self) -> list[forms.BoundField]:
        names = "size fleet turn spacing timer identify arranged"
        return [self[name] for name in names.split()]

    def plan_from(self, values: Values) -> Plan | None:
        """If no tournament can be played so, return None and add the reason to the errors."""
        if not (rules := self.rules_from(values)) or self.errors:
            return None
        return Plan(
            title=values["title"],
            format=Format(values["format"]),
            rounds=0 if values["rounds"] == "auto" else int(values["rounds"]),
            pace=Pace(values["clock"]),
            rules=rules,
        )


def plan_values(settings: Settings) -> Values:
    chosen = {"title": "", "format": Format.SWISS.value, "rounds": "auto"}
    return rule_values(settings.setup.rules) | chosen | {"clock": settings.pace.value}


class NameForm(forms.Form):
    name = NameField(label=_("Name"))

    def clean_name(self) -> str:
        if not (name := self.cleaned_data["name"]):
            raise forms.ValidationError(_("Type a name, so that the others know who they play."))
        return str(name)


class ResultForm(forms.Form):
    winner = forms.TypedChoiceField(label=_("Result"), coerce=int, widget=forms.RadioSelect)

    def __init__(self, tournament: Tournament, game: RoundGame, data: QueryDict | None) -> None:
        super().__init__(data, initial={"winner": (game.winner or 0) if game.ending else None})
        choices = [
            (seat.value, _("%(name)s wins") % {"name": wording.name_in(game, seat)})
            for seat in Seat
        ]
        field: Any = self.fields["winner"]
        field.choices = choices if tournament.is_knockout else [*choices, (0, _("Nobody wins"))]

    @property
    def seat(self) -> Seat | None:
        return Seat(winner) if (winner := self.cleaned_data["winner"]) else None
