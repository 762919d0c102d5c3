"""Chromium without what Safari 15.0 or Chrome 103 lacks.

A feature is taken out of a stylesheet by renaming it to a word that no browser knows, so the rule
or declaration fails as it would there.
"""

import re

_NEWER_CSS = re.compile(
    r"""
    (?:light-dark|color-mix|oklch|oklab|:has)(?=\()
    | (?<=\d)(?:[sdl]v(?:h|w|min|max)|cq[whib])\b
    | \bcontent\s*:[^;{}]*/\s*""
    | :focus-visible | @container | @layer | @starting-style | subgrid
    | (?:accent-color|container-type|overscroll-behavior|text-wrap|scripting)(?=\s*:)
    """,
    re.VERBOSE,
)
_WITHOUT_NEWER_SCRIPTING = """
  delete SubmitEvent.prototype.submitter;
  delete HTMLFormElement.prototype.requestSubmit;
  delete HTMLDialogElement.prototype.showModal;
  delete Element.prototype.checkVisibility;
  delete Navigator.prototype.userActivation;
  for (const name of ["at", "findLast", "toSorted", "toReversed"]) delete Array.prototype[name];
"""


def take_new_features_away(page):
    """Call this before the page opens anything."""
    page.context.add_init_script(_WITHOUT_NEWER_SCRIPTING)
    page.context.route("**/*.css", _serve_aged)


def _serve_aged(route):
    response = route.fetch()
    css = _NEWER_CSS.sub(r"\g<0>-unknown", response.text())
    route.fulfill(content_type="text/css; charset=utf-8", body=css)
