"""The lab's URL parameters: the rules, the axes, and what is being marked."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.engine.axes import axes_for
from games.engine.rules import Rules
from games.play.presentation import Presentation
from games.review.lab.marking import Tool
from games.setup.fields import Choice
from games.setup.presentation_form import PresentationForm, presentation_values
from games.setup.rules_form import Values, rule_values

TOOLS = {
    Tool.WATER: _("Water"),
    Tool.HIT: _("Hit"),
    Tool.SUNK: _("Sunk"),
    Tool.ERASE: _("Erase"),
}


class LabForm(PresentationForm):
    tool = Choice(label=_("Mark as"), choices=list(TOOLS.items()))

    def details(self) -> list[forms.BoundField]:
        """Turn rules and timers make no difference to the odds."""
        names = (
            "size",
            "fleet",
            "spacing",
            "identify",
            "axes",
            "plane",
            "range",
            "columns",
            "rows",
        )
        return [self[name] for name in names]


def usual_values() -> Values:
    rules = Rules()
    presentation = Presentation(axes_for(rules.size))
    return {**rule_values(rules), **presentation_values(presentation), "tool": Tool.WATER.value}
