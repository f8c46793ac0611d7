import argparse
import csv

from pipeline import gate_report


def test_it_counts_failures_corruptions_and_unread_lines(tmp_path, capsys):
    solutions = ["50 + 25 = 75", "50 + 25 = 85", "total + 5 + 3 = 83"]
    with (tmp_path / "stem.csv").open("w", newline="", encoding="utf-8") as file:
        rows = [
            ("Kai has 50 cards and wins 25. How many now?", text, "3.CE.1:\ne) Add.") for text in solutions
        ]
        csv.writer(file).writerows([("question", "solution", "substandard"), *rows])
    parser = argparse.ArgumentParser()
    gate_report.add_arguments(parser)
    gate_report.run(parser.parse_args(["--data", str(tmp_path)]))
    printed = capsys.readouterr().out
    assert "Arithmetic fails: 1 of 3" in printed
    assert "could not be read: 1 of 3" in printed
    assert "Row 3: 50 + 25 is 75, not 85." in printed
    assert "caught: 1 of 2" in printed
