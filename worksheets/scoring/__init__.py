"""The ModernBERT filter: how likely a problem is to meet all four of the teachers' criteria."""

from worksheets.scoring.catalogue import DEFAULT, Filter, filter_installed, filters, install_filter
from worksheets.scoring.scorer import Scorer, open_filter, open_trained_filter

__all__ = [
    "DEFAULT",
    "Filter",
    "Scorer",
    "filter_installed",
    "filters",
    "install_filter",
    "open_filter",
    "open_trained_filter",
]
