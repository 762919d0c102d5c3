"""Rules, from a form or from a URL. Field names are URL parameters.

A form changes `values`: a dictionary of everything that it could set, as its fields show it.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Self

from django import forms
from django.forms.boundfield import BoundWidget
from django.forms.utils import ErrorList
from django.utils.translation import gettext_lazy as _

from games.engine.arrangement import check_room
from games.engine.errors import RulesError
from games.engine.rules import PRESETS, SEA_SIZES, SETUP_SECONDS, Rules, Spacing, TurnRule
from games.play import wording
from games.setup.fields import Choice, FleetField, SwitchField

Values = dict[str, Any]

PRESET_CARDS = {
    "standard": (_("Standard"), _("One search each, in turn. Ships may touch.")),
    "hit-again": (_("Hit again"), _("A hit keeps your turn. Ships share no edge.")),
    "salvo": (_("Salvo"), _("One search for each ship you have afloat.")),
    "short": (_("Short"), _("Three ships on an 8×8 sea, sharing no edge.")),
    "classic": (_("Classic"), _("A hit keeps your turn. No contact, 90 seconds to place.")),
    "russian": (_("Russian"), _("Ten ships of 1 to 4 cells. No contact; a hit keeps your turn.")),
    "german": (_("German"), _("Ten ships of 2 to 5 cells. No contact; a hit keeps your turn.")),
}
_USUAL_FLEETS = {"10": "5-4-3-3-2", "8": "4-3-2"}


class RulesForm(forms.Form):
    """The fields that a preset fills in send back what they first showed.

    That tells, without scripts, whether it was the preset that was changed or a detail.
    """

    is_query = False

    preset = Choice(
        label=_("Rules"),
        choices=[(key, name) for key, (name, _meaning) in PRESET_CARDS.items()],
        show_hidden_initial=True,
    )
    size = Choice(
        label=_("Grid"),
        choices=[(size, f"{size}×{size}") for size in SEA_SIZES],
        aliases={f"{size}x{size}": str(size) for size in SEA_SIZES},
        error_messages={"invalid_choice": _("A sea is 5 to 15 cells wide, not “%(value)s”.")},
        widget=forms.Select,
        show_hidden_initial=True,
    )
    fleet = FleetField(label=_("Ship lengths"), show_hidden_initial=True)
    turn = Choice(label=_("Turn rule"), choices=wording.TURN_RULES, show_hidden_initial=True)
    spacing = Choice(label=_("Spacing"), choices=wording.SPACINGS, show_hidden_initial=True)
    timer = Choice(
        label=_("Setup timer"),
        choices=[("off", _("Off")), (SETUP_SECONDS, _("90 seconds"))],
        aliases={"0": "off", "on": str(SETUP_SECONDS)},
        show_hidden_initial=True,
    )
    identify = forms.BooleanField(
        label=_("Identify ship"), help_text=_("A hit also tells which ship it is."), required=False
    )
    arranged = forms.BooleanField(
        label=_("Fleet ready to adjust"),
        help_text=_("Start from a random fleet instead of an empty sea."),
        required=False,
        show_hidden_initial=True,
    )

    @classmethod
    def showing(cls, values: Values, errors: Mapping[str, ErrorList] | None = None) -> Self:
        form = cls(initial={**values, "preset": _preset_of(values)}, auto_id="%s")
        form.errors.update(errors or {})
        return form

    @classmethod
    def from_query(cls, query: Mapping[str, Any]) -> Self:
        """In a URL, a checkbox that is not mentioned stays as it is."""
        form = cls({name.strip().lower(): value for name, value in query.items()})
        form.is_query = True
        for name, field in form.fields.items():
            if isinstance(field, forms.BooleanField):
                form.fields[name] = SwitchField(label=field.label)
        return form

    def merged_into(self, values: Values) -> Values:
        """Add what is valid here to `values`, a new preset giving way to changed details."""
        self.is_valid()
        given = {
            name: value
            for name, value in self.cleaned_data.items()
            if value != "" or (name in self.data and self._may_be_emptied(name))
        }
        changed = given.keys() & self.changed_data
        merged = values | given
        if "preset" in changed:
            merged |= _preset_values(PRESETS[given["preset"]])
            merged |= {name: given[name] for name in changed}
        if (
            "size" in changed
            and "fleet" not in changed
            and merged["fleet"] in _USUAL_FLEETS.values()
        ):
            merged["fleet"] = _USUAL_FLEETS.get(merged["size"], merged["fleet"])
        # Text that was refused stays in its field, to be corrected.
        typed = (name for name in self.errors if isinstance(self.fields.get(name), forms.CharField))
        return merged | {name: self.data[name][:20_000].replace("\0", "") for name in typed}

    def _may_be_emptied(self, name: str) -> bool:
        field = self.fields[name]
        return isinstance(field, forms.CharField) and not isinstance(field, FleetField)

    def rules_from(
        self, values: Values, check: Callable[[int, tuple[int, ...], Spacing], None] = check_room
    ) -> Rules | None:
        """If no game can be played so, return None and add the reason to the errors."""
        if "fleet" in self.errors:
            return None
        try:
            rules = Rules(
                size=int(values["size"]),
                fleet=tuple(map(int, values["fleet"].split("-"))),
                turn_rule=TurnRule(values["turn"]),
                spacing=Spacing(values["spacing"]),
                identify=values["identify"],
                setup_seconds=None if values["timer"] == "off" else int(values["timer"]),
                prearranged=values["arranged"],
            )
            check(rules.size, rules.fleet, rules.spacing)
        except RulesError as error:
            self.add_error("fleet", wording.explain_rules(error, Spacing(values["spacing"])))
            return None
        return rules

    def preset_cards(self) -> Iterator[tuple[BoundWidget, object]]:
        meanings = (meaning for _name, meaning in PRESET_CARDS.values())
        return zip(self["preset"], meanings, strict=True)

    def shown_values(self) -> list[str]:
        fields = (field for field in self if field.field.show_hidden_initial)
        return [field.as_hidden({"id": False}, only_initial=True) for field in fields]


def problems_of(form: forms.Form) -> list[str]:
    """List the first error of each field, after the field's label."""
    return [
        _("%(field)s: %(problem)s") % {"field": form[name].label, "problem": errors[0]}
        for name, errors in form.errors.items()
    ]


def rule_values(rules: Rules) -> Values:
    return {**_preset_values(rules), "identify": rules.identify}


def as_parameters(values: Values) -> dict[str, str]:
    """Spell `values` as a URL does."""
    return {
        name: ("on" if value else "off") if isinstance(value, bool) else value
        for name, value in values.items()
        if value != "" and name != "preset"
    }


def _preset_values(rules: Rules) -> Values:
    return {
        "size": str(rules.size),
        "fleet": "-".join(map(str, rules.fleet)),
        "turn": rules.turn_rule.value,
        "spacing": rules.spacing.value,
        "timer": str(rules.setup_seconds or "off"),
        "arranged": rules.prearranged,
    }


def _preset_of(values: Values) -> str:
    alike = (
        key for key, rules in PRESETS.items() if _preset_values(rules).items() <= values.items()
    )
    return next(alike, "")
