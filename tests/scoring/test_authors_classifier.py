import pytest
from transformers import ModernBertModel

from tests.scoring.tiny_classifier import NAME, PROBLEM, install
from worksheets import scoring
from worksheets.models.faults import Damaged
from worksheets.scoring.authors import authors_text


def test_the_score_is_the_probability_of_class_zero():
    install()
    scorer = scoring.open_filter(NAME)
    assert scorer.score([PROBLEM]) == [pytest.approx(0.9)]
    assert scorer.cutoff(PROBLEM.standards) == 0.5


def test_weights_with_no_classifier_are_refused_rather_than_scored_at_random():
    install(ModernBertModel)
    with pytest.raises(Damaged) as refusal:
        scoring.open_filter(NAME).score([PROBLEM])
    assert "weights lack" in str(refusal.value.__cause__)


def test_it_reads_the_layout_that_it_was_trained_on():
    assert authors_text(PROBLEM) == (
        "Grade Level: 4\n\nMath Topic(s):\n4.CE.2 Multiplication stories.\n\n"
        "Question: How many legs?\n\nSolution:\n4 × 12 = 48"
    )
