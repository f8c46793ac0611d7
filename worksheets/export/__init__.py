"""Worksheets and answer keys as files."""

from worksheets.export.answer_key import key_pdf
from worksheets.export.files import save_worksheet
from worksheets.export.pages import Document
from worksheets.export.pupil_sheet import sheet_pdf
from worksheets.export.runs import StackedFraction, split_fractions

__all__ = ["Document", "StackedFraction", "key_pdf", "save_worksheet", "sheet_pdf", "split_fractions"]
