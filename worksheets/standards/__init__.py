"""Virginia's 2023 mathematics standards, as data."""

from worksheets.standards.catalogue import all_standards, resolve, search
from worksheets.standards.records import OperationRule, Rules, Standard

__all__ = ["OperationRule", "Rules", "Standard", "all_standards", "resolve", "search"]
