"""Breaking text into printed lines.

ReportLab's Paragraph can neither stack a fraction nor change font for one character, and it reads its text
as markup. These lines do the first two, and never interpret what they print.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from reportlab.pdfgen.canvas import Canvas

from worksheets.export.runs import StackedFraction, split_fractions
from worksheets.fonts import REGULAR, font_for, load_font

# As shares of the type size.
_ASCENT, _DESCENT = 1.03, 0.42
_FRACTION_ROOM = 0.3
_FRACTION_SIZE = 0.85
_NEVER_SEEN = ("Cc", "Cf", "Cs")
# Variation selectors, and two code points that XML forbids.
_NOT_CHARACTERS = re.compile("[\ufe00-\ufe0f\ufffe\uffff]")
_LINE_BREAK = re.compile("\r\n|[\r\v\f\x1c-\x1e\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[^\S\n\t]")
# "8 vans", "3:15 p.m.", "24 R1" and "Mr. Lee" are each one thing to a reader.
_BREAK = re.compile(r"(?<= )(?!(?<=\d )[a-zR])(?<!\bMr\. )(?<!\bMs\. )(?<!\bMrs\. )")


@dataclass(frozen=True)
class _Letters:
    """A stretch in one font. With no font, it leaves a gap in which to write the characters by hand."""

    text: str
    font: str | None
    size: float

    @property
    def width(self) -> float:
        if self.font is None:
            return len(self.text) * self.size
        return load_font(self.font).stringWidth(self.text, self.size)

    def draw(self, canvas: Canvas, x: float, baseline: float) -> None:
        if self.font:
            canvas.setFont(self.font, self.size)
            canvas.drawString(x, baseline, self.text)


@dataclass(frozen=True)
class _Stack:
    fraction: StackedFraction
    font: str
    size: float

    def _parts(self) -> tuple[_Letters, _Letters, _Letters]:
        small = self.size * _FRACTION_SIZE
        return (
            _Letters(self.fraction.whole, self.font, self.size),
            _Letters(self.fraction.numerator, self.font, small),
            _Letters(self.fraction.denominator, self.font, small),
        )

    @property
    def width(self) -> float:
        whole, top, bottom = self._parts()
        return whole.width + max(top.width, bottom.width) + 0.4 * self.size

    def draw(self, canvas: Canvas, x: float, baseline: float) -> None:
        whole, top, bottom = self._parts()
        left, right = x + whole.width + 0.1 * self.size, x + self.width - 0.1 * self.size
        bar = baseline + 0.33 * self.size
        # Searching, copying and screen readers get "3/4", and the two spaces keep it on its line for them.
        canvas.addLiteral(f"/Span <</ActualText <FEFF{self.fraction.text.encode('utf-16-be').hex()}>>> BDC")
        space = _Letters(" ", self.font, self.size)
        (whole if whole.text else space).draw(canvas, x, baseline)
        top.draw(canvas, (left + right - top.width) / 2, bar + 0.16 * self.size)
        bottom.draw(canvas, (left + right - bottom.width) / 2, bar - 0.77 * self.size)
        space.draw(canvas, x + self.width - space.width, baseline)
        canvas.addLiteral("EMC")
        canvas.setLineWidth(0.06 * self.size)
        canvas.line(left, bar, right, bar)


_Piece = _Letters | _Stack


@dataclass(frozen=True)
class Line:
    pieces: tuple[_Piece, ...]
    size: float

    @property
    def width(self) -> float:
        return sum(piece.width for piece in self.pieces)

    @property
    def ascent(self) -> float:
        return (_ASCENT + self._fraction_room) * self.size

    @property
    def height(self) -> float:
        return self.ascent + (_DESCENT + self._fraction_room) * self.size

    @property
    def _fraction_room(self) -> float:
        return _FRACTION_ROOM if any(isinstance(piece, _Stack) for piece in self.pieces) else 0

    def draw(self, canvas: Canvas, x: float, top: float) -> None:
        baseline = top - self.ascent
        for piece in self.pieces:
            piece.draw(canvas, x, baseline)
            x += piece.width


# A class's packet sets the same stories and headings many times over.
@lru_cache(maxsize=2048)
def typeset(text: str, width: float, size: float, font: str = REGULAR) -> tuple[Line, ...]:
    """Left-aligned lines no wider than `width`. Line breaks are kept, and empty lines dropped."""
    lines = []
    for paragraph in clean_lines(text):
        pieces: list[_Piece] = []
        used = 0.0
        for word in _words(paragraph, width, size, font):
            word_width = sum(piece.width for piece in word)
            if pieces and used + word_width > width:
                lines.append(Line(_joined(pieces), size))
                pieces, used = [], 0
            pieces += word
            used += word_width
        lines.append(Line(_joined(pieces), size))
    return tuple(lines)


def unprintable(text: str) -> list[str]:
    """The characters that `typeset` leaves a gap for, each once."""
    return [
        character
        for character in dict.fromkeys("".join(clean_lines(text)))
        if not font_for(character, REGULAR)
    ]


def clean_lines(text: str) -> list[str]:
    """Paragraphs with single spaces, and no empty ones."""
    return [" ".join(line.split()) for line in visible(text).split("\n") if line.strip()]


def one_line(text: str) -> str:
    return " ".join(clean_lines(text))


def visible(text: str) -> str:
    """With accents joined to their letters, and no character that is never seen or that XML forbids."""
    text = _ODD_SPACE.sub(" ", _LINE_BREAK.sub("\n", _NOT_CHARACTERS.sub("", text)))
    seen = (each for each in text if each.isspace() or unicodedata.category(each) not in _NEVER_SEEN)
    return unicodedata.normalize("NFC", "".join(seen))


def _words(paragraph: str, width: float, size: float, font: str) -> Iterator[list[_Piece]]:
    """What stays together on a line, with its closing space. A word wider than the line comes in letters."""
    words: list[list[_Piece]] = [[]]
    for run in split_fractions(paragraph):
        if isinstance(run, StackedFraction):
            words[-1].append(_Stack(run, font, size))
            continue
        for index, part in enumerate(_BREAK.split(run)):
            if index:
                words.append([])
            stretches = groupby(part, lambda character: font_for(character, font))
            words[-1] += [_Letters("".join(letters), name, size) for name, letters in stretches]
    for word in words:
        if sum(piece.width for piece in word) <= width:
            yield word
            continue
        for piece in word:
            if isinstance(piece, _Stack):
                yield [piece]
            else:
                for letter in piece.text:
                    yield [_Letters(letter, piece.font, size)]


def _joined(pieces: list[_Piece]) -> tuple[_Piece, ...]:
    """Neighbours in the same font become one string, which keeps the file small and its text searchable."""
    joined: list[_Piece] = []
    for piece in pieces:
        last = joined[-1] if joined else None
        if isinstance(last, _Letters) and isinstance(piece, _Letters) and last.font == piece.font:
            joined[-1] = _Letters(last.text + piece.text, piece.font, piece.size)
        else:
            joined.append(piece)
    return tuple(joined)
