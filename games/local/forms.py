"""The settings, from the home page's form or from an address."""

from collections.abc import Iterator, Mapping
from typing import Any

from django import forms
from django.forms.boundfield import BoundWidget
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from games.engine.computer import Level
from games.engine.rules import PRESETS, SETUP_SECONDS, Rules, Seat, Spacing, TurnRule
from games.local.settings import LEVEL_NAMES, Settings
from games.play import wording

FLEETS_BY_SIZE = {rules.size: rules.fleet for rules in PRESETS.values()}
PRESET_NAMES = {
    "standard": _("Standard"),
    "hit-again": _("Hit again"),
    "salvo": _("Salvo"),
    "short": _("Short"),
    "classic": _("Classic"),
}
PRESET_MEANINGS = {
    "standard": _("One search each, in turn. Ships may touch."),
    "hit-again": _("A hit keeps your turn. Ships share no edge."),
    "salvo": _("One search for each ship you have afloat."),
    "short": _("Three ships on an 8×8 sea, sharing no edge."),
    "classic": _("A hit keeps your turn. No contact, 90 seconds to place."),
}
SWITCH_WORDS = dict.fromkeys(("1", "true", "yes"), "on") | dict.fromkeys(
    ("0", "false", "no"), "off"
)


class Choice(forms.ChoiceField):
    """One of some words, however it is capitalised or spaced."""

    widget = forms.RadioSelect
    default_error_messages = {"invalid_choice": _("“%(value)s” is not one of the choices.")}

    def __init__(self, *, aliases: Mapping[str, str] | None = None, **options: Any) -> None:
        super().__init__(required=False, **options)
        self.aliases = aliases or {}

    def to_python(self, value: Any) -> str:
        text = str(value or "").strip()[:40]
        word = slugify(text.replace("_", " "))
        word = self.aliases.get(word, word)
        return word if self.valid_value(word) else text


def _sea_choices() -> list[tuple[int, str]]:
    return [(size, wording.describe_sea(size, fleet)) for size, fleet in FLEETS_BY_SIZE.items()]


class SettingsForm(forms.Form):
    """The field names are also the address parameters.

    The rule fields send back what they first showed. That tells, without scripts, whether it was
    the preset that the player changed or a detail.
    """

    opponent = Choice(
        label=_("Opponent"), choices=[*LEVEL_NAMES.items(), ("device", _("Two players"))]
    )
    preset = Choice(label=_("Rules"), choices=PRESET_NAMES, show_hidden_initial=True)
    size = Choice(
        label=_("Grid"),
        choices=_sea_choices,
        aliases={f"{size}{by}{size}": str(size) for size in FLEETS_BY_SIZE for by in ("x", "")},
        show_hidden_initial=True,
    )
    turn = Choice(label=_("Turn rule"), choices=wording.TURN_RULES, show_hidden_initial=True)
    spacing = Choice(label=_("Spacing"), choices=wording.SPACINGS, show_hidden_initial=True)
    timer = Choice(
        label=_("Setup timer"),
        choices=[("off", _("Off")), (SETUP_SECONDS, _("90 seconds"))],
        aliases={"0": "off", "on": str(SETUP_SECONDS)},
        show_hidden_initial=True,
    )
    first = Choice(
        label=_("Starting player"),
        choices=[("1", _("Player 1")), ("2", _("Player 2")), ("random", _("Random"))],
    )
    identify: forms.Field = forms.BooleanField(
        label=_("Identify ship"),
        help_text=_("A hit also tells which ship it is."),
        required=False,
    )
    arranged: forms.Field = forms.BooleanField(
        label=_("Fleet ready to adjust"),
        help_text=_("Start from a random fleet instead of an empty sea."),
        required=False,
        show_hidden_initial=True,
    )
    quick: forms.Field = forms.BooleanField(
        label=_("Quick search"),
        help_text=_("One tap searches, and the computer answers at once."),
        required=False,
    )
    sound: forms.Field = forms.BooleanField(label=_("Sound"), required=False)

    @classmethod
    def showing(cls, settings: Settings) -> "SettingsForm":
        return cls(initial=_values_of(settings), auto_id="%s")

    def preset_cards(self) -> Iterator[tuple[BoundWidget, object]]:
        return zip(self["preset"], PRESET_MEANINGS.values(), strict=True)

    def details(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in {"opponent", "preset"}]

    def shown_values(self) -> list[str]:
        fields = (field for field in self if field.field.show_hidden_initial)
        return [field.as_hidden({"id": False}, only_initial=True) for field in fields]

    def applied_to(self, settings: Settings) -> Settings:
        """`settings` with whatever is valid here. A new preset gives way to changed details."""
        self.is_valid()
        given = {name: value for name, value in self.cleaned_data.items() if value != ""}
        if "preset" in given and "preset" in self.changed_data:
            for name, value in _preset_values(PRESETS[given["preset"]]).items():
                if name not in given or name not in self.changed_data:
                    given[name] = value
        return _settings_from(_values_of(settings) | given)


class Switch(Choice):
    """On, off or, unlike a checkbox, left as it is."""

    def __init__(self) -> None:
        super().__init__(choices=[("on", "on"), ("off", "off")], aliases=SWITCH_WORDS)

    def clean(self, value: Any) -> bool | str:
        return {"on": True, "off": False}.get(super().clean(value), "")


class AddressForm(SettingsForm):
    identify = Switch()
    arranged = Switch()
    quick = Switch()
    sound = Switch()


def _preset_values(rules: Rules) -> dict[str, Any]:
    """The detailed settings that a preset fills in."""
    return {
        "size": str(rules.size),
        "turn": rules.turn_rule.value,
        "spacing": rules.spacing.value,
        "timer": str(rules.setup_seconds or "off"),
        "arranged": rules.prearranged,
    }


def _values_of(settings: Settings) -> dict[str, Any]:
    details = _preset_values(settings.rules)
    return {
        **details,
        "preset": next((n for n, rules in PRESETS.items() if _preset_values(rules) == details), ""),
        "identify": settings.rules.identify,
        "opponent": str(settings.opponent or "device"),
        "first": str(settings.first or "random"),
        "quick": settings.quick,
        "sound": settings.sound,
    }


def _settings_from(values: dict[str, Any]) -> Settings:
    size = int(values["size"])
    return Settings(
        rules=Rules(
            size=size,
            fleet=FLEETS_BY_SIZE[size],
            turn_rule=TurnRule(values["turn"]),
            spacing=Spacing(values["spacing"]),
            identify=values["identify"],
            setup_seconds=None if values["timer"] == "off" else int(values["timer"]),
            prearranged=values["arranged"],
        ),
        opponent=None if values["opponent"] == "device" else Level(values["opponent"]),
        first=None if values["first"] == "random" else Seat(int(values["first"])),
        quick=values["quick"],
        sound=values["sound"],
    )
