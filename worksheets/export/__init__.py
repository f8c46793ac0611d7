"""Worksheets, packets and answer keys as files."""

from worksheets.export.answer_key import key_pdf
from worksheets.export.blooket import blooket_csv
from worksheets.export.canvas_quiz import canvas_zip
from worksheets.export.files import save_packet, save_worksheet
from worksheets.export.packet import packet_key_pdf, packet_pdf
from worksheets.export.pages import Document
from worksheets.export.pupil_sheet import sheet_pdf
from worksheets.export.runs import StackedFraction, split_fractions
from worksheets.export.word import key_docx, sheet_docx

__all__ = [
    "Document",
    "StackedFraction",
    "blooket_csv",
    "canvas_zip",
    "key_docx",
    "key_pdf",
    "packet_key_pdf",
    "packet_pdf",
    "save_packet",
    "save_worksheet",
    "sheet_docx",
    "sheet_pdf",
    "split_fractions",
]
