"""Names such as Brave Puffin, for people who should not be known by what they typed."""

from random import Random

from django.utils.translation import pgettext, pgettext_lazy

# Translators: keep every pair within 20 characters, and choose animals of one grammatical gender.
TRAITS = (
    pgettext_lazy("made-up name", "Brave"),
    pgettext_lazy("made-up name", "Bright"),
    pgettext_lazy("made-up name", "Calm"),
    pgettext_lazy("made-up name", "Clever"),
    pgettext_lazy("made-up name", "Curious"),
    pgettext_lazy("made-up name", "Gentle"),
    pgettext_lazy("made-up name", "Jolly"),
    pgettext_lazy("made-up name", "Loyal"),
    pgettext_lazy("made-up name", "Nimble"),
    pgettext_lazy("made-up name", "Noble"),
    pgettext_lazy("made-up name", "Swift"),
    pgettext_lazy("made-up name", "Wise"),
)
ANIMALS = (
    pgettext_lazy("made-up name", "Albatross"),
    pgettext_lazy("made-up name", "Dolphin"),
    pgettext_lazy("made-up name", "Flamingo"),
    pgettext_lazy("made-up name", "Lobster"),
    pgettext_lazy("made-up name", "Narwhal"),
    pgettext_lazy("made-up name", "Octopus"),
    pgettext_lazy("made-up name", "Pelican"),
    pgettext_lazy("made-up name", "Penguin"),
    pgettext_lazy("made-up name", "Puffin"),
    pgettext_lazy("made-up name", "Salmon"),
    pgettext_lazy("made-up name", "Shark"),
    pgettext_lazy("made-up name", "Swan"),
)


def made_up_name(seed: str) -> str:
    """Make up a name in the current language, always the same for one seed."""
    rng = Random(seed)
    words = {"trait": rng.choice(TRAITS), "animal": rng.choice(ANIMALS)}
    return pgettext("made-up name", "%(trait)s %(animal)s") % words
