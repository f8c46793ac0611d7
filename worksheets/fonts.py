"""The fonts that are printed: Andika, made for young readers, and DejaVu Sans for what it lacks."""

import unicodedata
from functools import cache

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from worksheets.paths import ASSETS

FONTS = ASSETS / "fonts"
REGULAR = "Andika-Regular"
BOLD = "Andika-Bold"
FALLBACK = "DejaVuSans"
# Andika's are so small that a copier turns ÷ into +.
_LARGER_IN_FALLBACK = "+−×÷=≠≈≤≥<>"


@cache
def load_font(name: str) -> TTFont:
    font = TTFont(name, FONTS / f"{name}.ttf")
    registerFont(font)
    return font


def font_for(character: str, preferred: str) -> str | None:
    """None if it cannot be printed. We set left to right, which would spell Arabic or Hebrew backwards."""
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return None
    if character in _LARGER_IN_FALLBACK:
        return FALLBACK
    having = (name for name in (preferred, FALLBACK) if load_font(name).face.charToGlyph.get(ord(character)))
    return next(having, None)
