"""A problem's text and figure as HTML."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from worksheets.export import split_fractions
from worksheets.figures import to_svg

# The unseen space and slash keep "2 3/4" for a screen reader and for the clipboard.
_FRACTION = Markup(
    '<span class="fraction"><span class="top">{}</span><span class="slash">/</span><span>{}</span></span>'
)
_MIXED = Markup('<span class="mixed">{}<span class="slash"> </span>{}</span>')


def math_html(text: str) -> Markup:
    """The text as typed, with the same fractions stacked as on paper."""
    pieces: list[str] = []
    for run in split_fractions(text):
        if isinstance(run, str):
            pieces.append(run)
        else:
            fraction = _FRACTION.format(run.numerator, run.denominator)
            pieces.append(_MIXED.format(run.whole, fraction) if run.whole else fraction)
    return Markup().join(pieces)


def figure_html(figure: Mapping[str, Any] | None) -> Markup:
    return Markup('<div class="figure">{}</div>').format(Markup(to_svg(figure))) if figure else Markup()
