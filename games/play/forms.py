"""The one form that every button of a game posts, and what a poll says of its screen."""

from datetime import timedelta

from django import forms

from games.play.controls import Fold
from games.play.presses import LONGEST_TYPED, PENCIL, Press, UnreadablePressError, Verb
from games.play.screens.base import Feedback


class PollForm(forms.Form):
    reports = forms.IntegerField(min_value=0, max_value=10**12)


class PressForm(forms.Form):
    press = forms.CharField(max_length=200)
    revision = forms.IntegerField(min_value=0, max_value=10**12)
    folds = forms.CharField(max_length=100, required=False)
    column = forms.CharField(max_length=2, required=False)
    row = forms.CharField(max_length=2, required=False)
    typed = forms.CharField(max_length=LONGEST_TYPED, required=False)
    shown = forms.CharField(max_length=3, required=False)
    refused = forms.CharField(max_length=LONGEST_TYPED + 5, required=False)
    retry = forms.IntegerField(min_value=0, max_value=1000, required=False)
    late = forms.IntegerField(min_value=0, max_value=10**8, required=False)

    def clean_press(self) -> tuple[Verb, str]:
        verb, _space, argument = self.cleaned_data["press"].partition(" ")
        if verb not in set(Verb):
            raise forms.ValidationError("No button says that.")
        if verb in {Verb.QUICK, Verb.SOUND, Verb.NAME} and argument not in {"on", "off"}:
            raise forms.ValidationError("A switch is on or off.")
        return Verb(verb), argument

    def clean_folds(self) -> frozenset[Fold]:
        try:
            return frozenset(map(Fold, self.cleaned_data["folds"].split()))
        except ValueError:
            raise forms.ValidationError("No section has that name.") from None

    def to_press(self) -> Press:
        fields = self.cleaned_data
        verb, argument = fields["press"]
        picked, typed = fields["column"] + fields["row"], fields["typed"]
        # Refused text stays in its field to be mended, but gives way to a picker moved since.
        picked_then, _space, typed_then = fields["refused"].partition(" ")
        if typed == typed_then and picked != picked_then:
            typed = ""
        # The pencil's buttons in Larger controls name no cell, and take the picker's.
        is_from_picker = verb is Verb.PICK or (verb in PENCIL and not argument)
        return Press(
            verb,
            picked if is_from_picker else argument,
            fields["revision"],
            fields["folds"],
            typed,
            fields["retry"],
            picked=picked if fields["shown"] not in {"", picked} else "",
            toggles=verb is Verb.PICK and argument != "enter",
            is_from_picker=is_from_picker,
        )

    @property
    def delay(self) -> timedelta:
        """The press waited in the browser for this long, as the server was out of reach."""
        return timedelta(seconds=self.cleaned_data["late"] or 0 if self.is_valid() else 0)

    @property
    def fold(self) -> Fold | None:
        """Name the folding section that holds the button."""
        return self.to_press().source_fold if self.is_valid() else None

    def refusal(self) -> Feedback:
        """No page of ours sends an invalid press, so one message does for every error."""
        typed = self.data.get("typed", "")[:LONGEST_TYPED]
        return Feedback(notice=str(UnreadablePressError()), typed=typed)
