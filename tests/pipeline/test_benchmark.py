import json
import math

import pytest
from pypdf import PdfReader

from pipeline.benchmark.baseline import fault_of
from pipeline.benchmark.intervals import count_interval, ratio_interval
from pipeline.benchmark.report import markdown
from pipeline.benchmark.setting import is_new, new_interests
from pipeline.cli import main
from tests.conftest import SMALL_MODEL
from worksheets.library import Library
from worksheets.stories.open_screening import COPIED, MALFORMED, OFF_TOPIC, Screen
from worksheets.stories.sorting import sorting_lessons
from worksheets.stories.spelling import CAPITALS

SMALL = "--minutes 0.02 --interests 1 --children 2 --saved 300 --tries 1 --prompt-tokens 48"
REPLY = (
    "Question: Ana has 245 soccer cards. She gets 132 more cards. How many cards does she have now?\n"
    "Solution:\n245 + 132 = 377\nThe final answer is 377 cards."
)


def test_every_part_runs_on_a_real_model(
    small_model_path, real_filter, models_folder, home, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("EDUMATH_MODELS", str(models_folder))
    out = tmp_path / "results"
    command = ["benchmark", "--model", SMALL_MODEL, "--out", str(out), *SMALL.split()]

    assert main([*command, "--only", "search"]) == 0
    search = json.loads((out / "benchmark.json").read_text())["parts"]["search"]
    assert main(command) == 0, capsys.readouterr().err

    results = json.loads((out / "benchmark.json").read_text())
    figures = {name: part["figures"] for name, part in results["parts"].items()}
    assert results["parts"]["search"] == search
    assert figures["search"]["saved"] == 300
    attempts = (out / "baseline.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(attempts) == sum(run["attempts"] for run in figures["baseline"]["runs"]) >= 2
    assert figures["memory"]["peak_bytes"] > small_model_path.stat().st_size
    assert len(PdfReader(out / "packet-prepared.pdf").pages) >= 2
    assert len(Library(out / "library.sqlite3").interest_keys()) == 2
    table = (out / "benchmark.md").read_text(encoding="utf-8")
    assert sum(table.count(f"| {verdict}") for verdict in ("met", "missed", "not settled")) == 17
    assert not home.exists()

    (out / "benchmark.json").write_text(json.dumps(results | {"model": "another"}))
    assert main(command) == 1
    assert "differs from this run in: model" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "message"), [(["--minutes", "0"], "above 0"), (["--model", "absent"], "not an installed")]
)
def test_bad_options_are_refused_before_any_work(options, message, tmp_path, capsys):
    assert main(["benchmark", "--out", str(tmp_path / "results"), *options]) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "results").exists()


def test_the_baseline_can_pass_and_is_held_to_the_open_writers_gate(real_filter):
    screen = Screen(["3.CE.1e"], "soccer", [], [])
    assert fault_of(REPLY.replace("377", "387"), screen, real_filter) == "wrong arithmetic"
    assert fault_of(REPLY.replace("soccer", "birthday"), screen, real_filter) == OFF_TOPIC
    assert fault_of(REPLY.rpartition("\n")[0], screen, real_filter) == MALFORMED
    assert fault_of(REPLY, screen, real_filter) is None
    assert fault_of(REPLY, screen, real_filter) == COPIED


def test_new_interests_are_unknown_to_the_product():
    assert not any(map(is_new, ["Minecraft", "minecraft redstone", "axolotls"]))
    prompts = str([*sorting_lessons(), CAPITALS])
    assert [each for each in new_interests(26) if each.casefold() in prompts.casefold()] == []


def test_intervals_agree_with_scipy():
    from scipy.stats import binomtest, chi2

    assert count_interval(0) == pytest.approx((0, -math.log(0.025)))
    assert ratio_interval(0, 0) == (0, math.inf)
    for ours, theirs in [(1, 1), (9, 2), (400, 37)]:
        assert count_interval(ours) == pytest.approx(chi2.ppf([0.025, 0.975], [2 * ours, 2 * ours + 2]) / 2)
        shares = binomtest(ours, ours + theirs).proportion_ci()
        assert ratio_interval(ours, theirs) == pytest.approx([each / (1 - each) for each in shares])


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        (120, 10, "6 times (3.15 to 12.8) | 2 times | met |"),
        (12, 2, "| met, within chance |"),
        (40, 40, "| missed |"),
        (3, 0, "since the baseline had no pass | 2 times | not settled |"),
        (60, 0, "since the baseline had no pass | 2 times | met |"),
        (0, 0, "neither had a pass | 2 times | not settled |"),
    ],
)
def test_a_ratio_claims_no_more_than_its_counts_show(ours, theirs, expected):
    def part(accepted, seconds):
        run = {"accepted": accepted, "passed_checks": accepted, "attempts": 200, "seconds": seconds}
        return {
            "commit": None,
            "load_before": 0,
            "figures": {"runs": [run | {"seconds_reading_the_prompt": 9}]},
        }

    parts = {"baseline": part(theirs, 120), "open": part(ours, 240)}
    assert expected in markdown({"model": "any", "machine": {"hardware": "any"}, "parts": parts})
