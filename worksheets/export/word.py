"""A sheet and its key as Word files. All is ordinary text in named styles, for a teacher to change."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import docx
from docx.document import Document as WordFile
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt, RGBColor
from docx.table import _Cell
from docx.text.paragraph import Paragraph

from worksheets.choices import LETTERS
from worksheets.export.archive import zipped
from worksheets.export.forms import FOR_PARENTS, Form, Item, cautions, doubts, forms_of
from worksheets.export.key_entries import key_entries
from worksheets.export.pages import PAGE_SIZES, SIDE, Document
from worksheets.export.pictures import figure_picture
from worksheets.export.typeset import visible
from worksheets.sheet import NORMAL_PRINT, Worksheet

# Word would put a font of its own choosing in place of one that the computer lacks.
_FONT = "Arial"
# As a share of the type size.
_UNDERSCORE_WIDTH = 0.56
_KEY_SIZE = 11
_WORK_HEIGHT, _TICKET_WORK_HEIGHT = 70, 28
_TICKET_MARGIN = 28
_SHORT_CHOICE = 12
_TALLEST_FIGURE = 400
_Body = WordFile | _Cell


def sheet_docx(sheet: Worksheet) -> Document:
    forms = forms_of(sheet)
    file = _WordSheet(sheet, sheet.title, sheet.options.print_size)
    if sheet.options.kind == "exit-ticket":
        file.add_tickets((forms * 2)[:2])
    else:
        for form in forms:
            file.start_pages(form)
            file.add_form(file.word, form)
            if sheet.options.kind == "tutor":
                file.start_pages(form)
                file.add_key(form, "For the family", FOR_PARENTS)
    return Document(file.saved(), warnings=tuple(cautions(forms)))


def key_docx(sheet: Worksheet) -> Document:
    forms = forms_of(sheet)
    file = _WordSheet(sheet, f"Answer Key: {sheet.title}", _KEY_SIZE)
    for form in forms:
        file.start_pages(form)
        file.add_key(form, "Answer Key", f"{form.full_title} · Code {form.code}")
    return Document(file.saved(), warnings=tuple(doubts(forms)))


class _WordSheet:
    def __init__(self, sheet: Worksheet, title: str, size: int) -> None:
        self.word = docx.Document()
        self.zoom = size / NORMAL_PRINT
        is_ticket = sheet.options.kind == "exit-ticket"
        self.figure_scale = 0.7 if is_ticket and size <= NORMAL_PRINT else self.zoom
        self.page_width, self.page_height = PAGE_SIZES[sheet.paper]
        self.width = self.page_width - 2 * SIDE
        self.indent = 2.3 * size
        section = self.word.sections[0]
        section.page_width, section.page_height = Pt(self.page_width), Pt(self.page_height)
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Pt(SIDE)
        section.footer_distance = Pt(SIDE / 2)
        properties = self.word.core_properties
        properties.title, properties.author, properties.comments = visible(title), "", ""
        self._add_styles(size, _TICKET_WORK_HEIGHT if is_ticket else _WORK_HEIGHT)

    def start_pages(self, form: Form) -> None:
        section = self.word.add_section() if self.word.paragraphs else self.word.sections[0]
        section.footer.is_linked_to_previous = False
        section.footer.paragraphs[0].text = visible(f"{form.full_title} · Code {form.code}")

    def add_form(self, body: _Body, form: Form) -> None:
        _add(body, f"{self._blank('Name', 0.6)}  {self._blank('Date', 0.32)}", "Normal")
        _add(body, form.full_title, "Heading 2" if form.options.kind == "exit-ticket" else "Heading 1")
        _add(body, form.standard_line, "Small Print")
        if form.options.kind != "exit-ticket":
            _add(body, form.directions, "Normal")
        for entry in form.words:
            _add(body, entry.meaning, "Word Meaning", label=f"{entry.word}: ")
        for item in form.items:
            self._add_item(body, item)

    def add_tickets(self, forms: list[Form]) -> None:
        """Two rows, each half a page. One that outgrows its half moves the other to the next page."""
        section = self.word.sections[0]
        section.top_margin = section.bottom_margin = Pt(_TICKET_MARGIN)
        section.header_distance = section.footer_distance = Pt(0)
        table = self.word.add_table(rows=2, cols=1)
        cut_line = '<w:insideH w:val="dashed" w:sz="6" w:color="000000"/>'
        look = table._tbl.tblPr.xpath("w:tblLook")[0]
        look.addprevious(parse_xml(f"<w:tblBorders {nsdecls('w')}>{cut_line}</w:tblBorders>"))
        for row, form in zip(table.rows, forms, strict=True):
            # Word needs room for one more paragraph after a table.
            row.height = Pt(self.page_height / 2 - _TICKET_MARGIN - 10)
            row._tr.get_or_add_trPr().insert(0, parse_xml(f"<w:cantSplit {nsdecls('w')}/>"))
            cell = row.cells[0]
            cell.paragraphs[0].style = "Small Print"
            self.add_form(cell, form)
            _add(cell, f"Code {form.code}", "Small Print")
            for paragraph in cell.paragraphs:
                paragraph.paragraph_format.keep_with_next = False
        self.word.add_paragraph(style="Small Print")

    def add_key(self, form: Form, title: str, note: str) -> None:
        body = self.word
        _add(body, title, "Heading 1")
        _add(body, note, "Normal")
        for entry in key_entries(form):
            _add(body, "", "Question", label=f"{entry.number}.\t{entry.answer}")
            _add(body, "", "Detail", label=entry.also_accept)
            _add(body, entry.question, "Detail")
            self._add_figure(body, entry.figure, 0.8)
            _add(body, entry.steps, "Step")
            self._add_figure(body, entry.model, 1)
            for answer, cause in entry.watch_for:
                _add(body, cause, "Detail", label=f"Watch for {answer}: ")
            _add(body, entry.standards, "Standard")
            body.paragraphs[-1].paragraph_format.keep_with_next = False

    def saved(self) -> bytes:
        output = BytesIO()
        self.word.save(output)
        with ZipFile(output) as archive:
            return zipped({name: archive.read(name) for name in archive.namelist()})

    def _blank(self, label: str, share: float) -> str:
        """Underscores, since LibreOffice drops the line of a tab in a table."""
        characters = int(share * self.width / (_UNDERSCORE_WIDTH * NORMAL_PRINT * self.zoom))
        return f"{label} ".ljust(characters, "_")

    def _add_item(self, body: _Body, item: Item) -> None:
        problem = item.problem
        _add(body, problem.question, "Question", label=f"{item.number}.\t{'Example: ' * item.is_example}")
        self._add_figure(body, problem.figure, self.figure_scale)
        if item.is_example:
            self._add_figure(body, problem.key_figure, self.zoom)
            last = _add(body, problem.solution, "Step")
        else:
            if item.asks_estimate:
                _add(body, self._blank("Estimate first:", 0.6), "Detail")
            last = None if item.choices else _add(body, self._blank("Answer", 0.6), "Answer Line")
        if item.choices:
            last = self._add_choices(body, item.choices.texts)
        if last:
            last.paragraph_format.keep_with_next = False

    def _add_choices(self, body: _Body, texts: tuple[str, ...]) -> Paragraph:
        """Below room to work: on one line if they are short, and otherwise one under another."""
        between = "\t" if self.zoom <= 1 and max(map(len, texts)) <= _SHORT_CHOICE else "\n"
        paragraph = body.add_paragraph(style="Choices")
        for place, text in enumerate(texts):
            paragraph.add_run(f"{between * bool(place)}{LETTERS[place]}.  ").bold = True
            paragraph.add_run(visible(text))
        return paragraph

    def _add_figure(self, body: _Body, figure: Mapping[str, Any] | None, scale: float) -> None:
        if not figure:
            return
        picture = figure_picture(figure)
        scale = min(scale, (self.width - self.indent) / picture.width, _TALLEST_FIGURE / picture.height)
        run = body.add_paragraph(style="Detail").add_run()
        shape = run.add_picture(BytesIO(picture.png), width=Pt(picture.width * scale))
        # python-docx has no name for alt text.
        shape._inline.docPr.set("descr", visible(picture.description))

    def _add_styles(self, size: int, work_height: float) -> None:
        styles = self.word.styles
        normal = styles["Normal"]
        normal.font.name, normal.font.size = _FONT, Pt(size)
        normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(4), 1.15
        styles["Footer"].font.size = Pt(9)
        for name, times in (("Heading 1", 1.6), ("Heading 2", 1.15)):
            heading = styles[name]
            # The template's own font would win over a named one.
            heading.element.rPr.remove(heading.element.rPr.rFonts)
            heading.font.size, heading.font.color.rgb = Pt(round(size * times)), RGBColor(0, 0, 0)
            heading.paragraph_format.space_before, heading.paragraph_format.space_after = Pt(6), Pt(4)

        def add(name: str, indent: float = 0, before: float = 0) -> Any:
            style = styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
            style.base_style = normal
            layout = style.paragraph_format
            layout.left_indent, layout.space_before = Pt(indent), Pt(before)
            layout.keep_together, layout.keep_with_next = True, bool(indent)
            return style

        add("Small Print").font.size = Pt(9)
        add("Word Meaning").paragraph_format.space_after = Pt(1)
        add("Question", self.indent, before=12).paragraph_format.first_line_indent = Pt(-self.indent)
        add("Detail", self.indent)
        add("Step", self.indent + size)
        add("Standard", self.indent).font.size = Pt(9)
        stops = add("Choices", self.indent, before=work_height * self.zoom).paragraph_format.tab_stops
        for place in range(1, len(LETTERS)):
            stops.add_tab_stop(Pt(self.indent + place * (self.width - self.indent) / len(LETTERS)))
        add("Answer Line", self.indent, before=work_height * self.zoom)


def _add(body: _Body, text: str, style: str, label: str = "") -> Paragraph | None:
    """A paragraph with a bold label. Nothing is added for no text."""
    if not text and not label:
        return None
    paragraph = body.add_paragraph(style=style)
    if label:
        paragraph.add_run(visible(label)).bold = True
    paragraph.add_run(visible(text))
    return paragraph
