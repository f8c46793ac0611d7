import csv
import re
from itertools import cycle
from threading import Event

import pytest

from worksheets.errors import EdumathError
from worksheets.generation import generate
from worksheets.problem import Problem
from worksheets.request import Notice, Request
from worksheets.standards import resolve
from worksheets.stories import open_screening as reasons
from worksheets.stories import open_writer
from worksheets.stories.open_examples import stem_path

EXAMPLE = Problem(
    question="A farm stand has 214 plums. It gets 130 more from the orchard. How many plums has it now?",
    solution="Join the two amounts.\n214 + 130 = 344\nThe final answer is 344 plums.",
)
QUESTION = "An aquarium has 152 axolotls. It sends 37 axolotls to a zoo. How many axolotls are left?"
STEPS = "Take away the ones that were sent.\n152 - 37 = 115\nThe final answer is 115 axolotls."
GOOD = f" {QUESTION}\nSolution:\n{STEPS}"
OTHER = (
    " On Monday, the axolotls ate 240 worms. By Friday they had eaten another 315 worms. "
    "How many worms did they eat in all?\nSolution:\n240 + 315 = 555\nThe final answer is 555 worms."
)
NO_ANSWER = "an answer that does not follow from the question"
WRONG_SUM = GOOD.replace("115", "125")


class ScriptedModel:
    """Gives its replies in turn, a word at a time, and keeps what was asked and how much was read."""

    name = "scripted"

    def __init__(self, *replies, on_piece=None):
        self.replies, self.on_piece = cycle(replies), on_piece
        self.prompts, self.seeds, self.read = [], [], []

    def memorize(self, opening):
        return iter(())

    def write_many(self, messages, seeds, *, is_over, **_settings):
        for seed in seeds:
            self.prompts.append(messages)
            self.seeds.append(seed)
            self.read.append("")
            for piece in re.findall(r"\n| *[^ \n]+", next(self.replies)):
                self.read[-1] += piece
                if self.on_piece:
                    self.on_piece(self)
                yield None
                if is_over(self.read[-1]):
                    break
            yield self.read[-1]


class FixedScorer:
    def __init__(self, *scores):
        self.scores = iter(scores)

    def score(self, problems):
        return [next(self.scores) for _ in problems]

    def cutoff(self, standards):
        return {("3.CE.1e",): 0.3}[tuple(standards)]


def write(model, *, scorer=None, examples=(EXAMPLE,), earlier=(), stop=None, seed=1, **asked):
    request = Request(
        **{"standards": ("3.CE.1e",), "interest": "axolotls", "count": 1} | asked, writer="open"
    )
    options = {"scorer": scorer, "examples": examples, "earlier": earlier, "stop": stop, "seed": seed}
    return sort_out(open_writer.write_open(request, resolve("3.CE.1e"), model=model, **options))


def sort_out(events):
    events = list(events)
    notices = " ".join(event.message for event in events if isinstance(event, Notice))
    return [event for event in events if isinstance(event, Problem)], notices


@pytest.mark.parametrize(
    "reply",
    [
        GOOD,
        f"{GOOD}\nI hope that helps!\n",
        f"\n{QUESTION}\n\n**Solution:** {STEPS}",
        GOOD.replace("\nSol", " Sol"),
    ],
)
def test_a_sound_reply_is_kept_as_question_and_solution(reply):
    [problem], notices = write(ScriptedModel(reply))
    assert (problem.question, problem.solution, problem.answer) == (QUESTION, STEPS, "115 axolotls")
    assert (problem.writer, problem.model, problem.grade, problem.score) == ("open", "scripted", 3, None)
    assert {"arithmetic", "answer"} <= {each.check for each in problem.checks if each.status == "pass"}
    assert not notices


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (WRONG_SUM, "wrong arithmetic"),
        (GOOD.replace("is 115", "is 152"), NO_ANSWER),
        (GOOD.replace("has 152", "has 162"), NO_ANSWER),
        (GOOD.replace("152", "4,152").replace("115", "4,115"), "not fitting the standard"),
        (GOOD.replace("a zoo", "a bar for beer"), "not suiting children"),
        (GOOD.replace("is 115", "is a lot of"), reasons.UNCHECKED),
        (GOOD.replace("axolotls", "frogs"), reasons.OFF_TOPIC),
        (GOOD.replace("An aquarium has", "The picture shows"), reasons.PICTURE),
        (
            f" {EXAMPLE.question}\nSolution:\n{EXAMPLE.solution}".replace("plums", "axolotls", 1),
            reasons.COPIED,
        ),
        (GOOD.partition("The final")[0], reasons.MALFORMED),
        ("", reasons.MALFORMED),
        (GOOD.replace("Take", "Think.\nThink.\nTake"), reasons.RAMBLING),
        (" axolotls" * 300, reasons.RAMBLING),
    ],
)
def test_a_faulty_reply_is_turned_away_with_its_reason(reply, reason):
    [problem], notices = write(ScriptedModel(reply, OTHER))
    assert problem.answer == "555 worms"
    assert f"2 tries, and 1 passed. Turned away: 1 for {reason}." in notices


def test_a_hopeless_reply_is_not_read_to_its_end():
    model = ScriptedModel(GOOD.replace("axolotls", "frogs"), WRONG_SUM, GOOD)
    write(model)
    assert model.read[0].endswith("left?\n")
    assert model.read[1].endswith("= 125\n")


def test_the_standards_cutoff_applies_after_the_checks():
    [problem], notices = write(ScriptedModel(WRONG_SUM, GOOD, OTHER), scorer=FixedScorer(0.29, 0.31))
    assert (problem.answer, problem.score) == ("555 worms", 0.31)
    assert f"1 for {reasons.LOW_SCORE}" in notices


def test_nothing_repeats_on_a_sheet_and_tries_are_bounded():
    [first], _ = write(ScriptedModel(GOOD))
    model = ScriptedModel(GOOD, OTHER)
    problems, notices = write(model, count=50, earlier=[first])
    assert [problem.answer for problem in problems] == ["555 worms"]
    assert len(model.prompts) == 2 + open_writer.MOST_FAILURES_IN_A_ROW
    assert "planned writer" in notices


def test_stop_ends_the_work_at_the_next_token():
    stop = Event()
    model = ScriptedModel(GOOD, on_piece=lambda model: "152" in model.read[-1] and stop.set())
    assert write(model, stop=stop) == ([], "")
    assert model.read == [" An aquarium has 152"]


def test_a_seed_repeats_and_each_try_has_its_own():
    models = [ScriptedModel(WRONG_SUM, WRONG_SUM, GOOD) for _ in range(3)]
    for model, seed in zip(models, (1, 1, 2), strict=True):
        write(model, seed=seed)
    assert models[0].seeds == models[1].seeds
    assert len({*models[0].seeds, *models[2].seeds}) == 6


def test_only_the_last_request_holds_what_the_teacher_typed():
    plain, wishful = ScriptedModel(GOOD), ScriptedModel(GOOD)
    write(plain, interest="nothing")
    _, notices = write(wishful, wish="set it  at night", reading="easy", seed=2)
    assert plain.prompts[0][:-2] == wishful.prompts[0][:-2]
    assert all(
        words in wishful.prompts[0][-2]["content"] for words in ("axolotls", "set it at night", "easy")
    )
    assert "no check can tell" in notices


def test_each_example_answers_a_request_for_its_own_subject():
    model = ScriptedModel(GOOD)
    write(
        model,
        examples=[EXAMPLE, EXAMPLE.model_copy(update={"interest": "farms"})],
        interest="I love axolotls!",
    )
    asked = [turn["content"] for turn in model.prompts[0] if turn["role"] == "user"]
    assert asked == [f"Write a problem about {subject}." for subject in ("plums", "farms", "axolotls")]


@pytest.mark.parametrize("code", ["3.MG.2a", "3.MG.3a"])
def test_a_standard_that_needs_a_picture_is_refused(code):
    request = Request(standards=(code,), interest="axolotls", writer="open")
    with pytest.raises(EdumathError, match="cannot draw"):
        list(generate(request, model=ScriptedModel(GOOD)))


def test_an_unfit_wish_never_reaches_the_model():
    model = ScriptedModel(GOOD)
    with pytest.raises(EdumathError, match="wish does not suit"):
        write(model, wish="they all get drunk on beer")
    assert not model.prompts


@pytest.mark.parametrize(
    ("interest", "question", "expected"),
    [
        ("minecarft", "In Minecraft, Steve digs.", True),
        ("puppies", "A puppy naps.", True),
        ("my baby sister", "Her baby sister naps.", True),
        ("Pokémon", "He trades Pokemon cards.", True),
        ("monster trucks", "A truck carries hay.", False),
        ("cats", "A catcher has a mitt.", False),
    ],
)
def test_being_about_the_interest(interest, question, expected):
    assert reasons.is_about(interest, question) == expected


def test_stem_rows_come_first_if_they_pass_the_checks():
    stem_path().parent.mkdir(parents=True)
    with stem_path().open("w", newline="") as file:
        csv.writer(file).writerows(
            [
                ["question", "solution", "standard"],
                [QUESTION.replace("zoo", "school"), STEPS.replace("115", "125"), "3.CE.1 Adding"],
                [QUESTION.replace("zoo", "lab"), STEPS, "4.CE.1 Adding"],
                [QUESTION, STEPS, "3.CE.1 Adding"],
            ]
        )
    model = ScriptedModel(OTHER)
    write(model)
    shown = [turn["content"] for turn in model.prompts[0][:-1] if turn["role"] == "assistant"]
    assert [text.splitlines()[0] for text in shown] == [
        f"Question: {QUESTION}",
        f"Question: {EXAMPLE.question}",
    ]


def test_an_unreadable_stem_file_is_said_and_done_without():
    stem_path().parent.mkdir(parents=True)
    stem_path().write_text("question,answer\n")
    problems, notices = write(ScriptedModel(GOOD))
    assert problems
    assert "stem.csv has no column named 'solution'" in notices


def test_the_app_shows_eight_planned_examples():
    model = ScriptedModel(GOOD)
    list(generate(Request(standards=("3.CE.1e",), interest="axolotls", count=1, writer="open"), model=model))
    assert sum(turn["role"] == "assistant" for turn in model.prompts[0][:-1]) == 8


def test_the_real_small_models_nonsense_is_rejected(small_model, real_filter, monkeypatch):
    monkeypatch.setattr(open_writer, "MOST_FAILURES_IN_A_ROW", 6)
    request = Request(standards=("4.CE.2k",), interest="axolotls", count=1, seed=3, writer="open")
    problems, notices = sort_out(generate(request, model=small_model, scorer=real_filter))
    assert problems == []
    assert "6 tries, and none passed" in notices


def test_a_number_that_the_solution_forgets_is_allowed_only_as_the_spare_one():
    forgetful = GOOD.replace("How many", "They live for 15 years. How many")
    problems, notices = write(ScriptedModel(forgetful))
    assert not problems and "forgetting a number" in notices
    assert len(write(ScriptedModel(forgetful), spare_number=True)[0]) == 1
