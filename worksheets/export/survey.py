"""A page that asks a child what she loves."""

from reportlab.pdfgen.canvas import Canvas

from worksheets.export.pages import (
    Area,
    Block,
    Document,
    Frame,
    Row,
    flow,
    numbered_rows,
    print_pdf,
    text_rows,
)
from worksheets.fonts import BOLD, REGULAR
from worksheets.sheet import Paper

_TITLE = "What Do You Love?"
_INVITATION = (
    "Your math problems can be about the things you love! Tell the exact name, "
    "like “Minecraft” and not just “video games.” You may skip any question."
)
_QUESTIONS = (
    "What game do you love to play?",
    "What show, movie or book do you love?",
    "What sport or activity do you love?",
    "What animal do you love?",
    "What singer, team or character do you love?",
    "What else could you talk about all day?",
)
_CLOSING = "Now circle the two answers that you love most."
_SIZE, _INDENT = 14, 30


def survey_pdf(paper: Paper) -> Document:
    frame = Frame(paper, heading=_heading, footer=_TITLE, gap=14)
    width = frame.area.width
    blocks = [
        Block([*numbered_rows(number, question, width, _SIZE, REGULAR, _INDENT), _line_to_write_on(_INDENT)])
        for number, question in enumerate(_QUESTIONS, 1)
    ]
    return print_pdf(flow([*blocks, Block(text_rows(_CLOSING, width, _SIZE, BOLD))], frame), paper, _TITLE)


def _heading(_page: int, width: float) -> list[Row]:
    return [
        *text_rows(_TITLE, width, 24, BOLD),
        Row(16),
        *text_rows("My first and last name:", width, _SIZE),
        _line_to_write_on(160, height=0),
        Row(16),
        *text_rows(_INVITATION, width, _SIZE),
        Row(18),
    ]


def _line_to_write_on(indent: float, height: float = 44) -> Row:
    def draw(canvas: Canvas, area: Area) -> None:
        level = area.top - height + 4
        canvas.setLineWidth(0.7)
        canvas.line(area.x + indent, level, area.x + area.width, level)

    return Row(height, draw)
