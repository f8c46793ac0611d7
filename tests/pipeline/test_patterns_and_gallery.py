import html
import re

from markdown_it import MarkdownIt

from pipeline import drawing
from pipeline.cli import main
from pipeline.gallery import gallery_page
from pipeline.patterns import sentence_patterns
from worksheets.problem import Problem

NO_MODEL = ["--model", "none", "--no-filter"]


def test_names_things_numbers_and_pronouns_make_no_new_pattern():
    first = sentence_patterns("Ana has 4 figs in a bag. She eats 2. How many figs are left?")
    assert first == sentence_patterns("Leo has 310 red stamps in an album. He sells 25. How many are left?")
    assert first != sentence_patterns("Ana had some figs. After she ate 2, she had 4. How many did she have?")


def test_patterns_counts_the_distinct_ones(capsys):
    assert main(["patterns", "--interest", "soccer", "-n", "5", *NO_MODEL]) == 0
    assert 2 <= int(re.search(r"whole problem: (\d+)", capsys.readouterr().out)[1]) <= 5


def test_the_gallery_has_every_problem_asked_for(tmp_path):
    interests, page = tmp_path / "interests.txt", tmp_path / "docs" / "gallery.md"
    interests.write_text("soccer\ndogs")
    assert main(["gallery", "--interests", str(interests), "--out", str(page), "-n", "4", *NO_MODEL]) == 0
    text = page.read_text(encoding="utf-8")
    assert text.count("\n## ") == text.count("The final answer is") == 4


def test_text_stays_text_in_the_gallery():
    question = "12. Is 3*4*5 <b>AT&T</b>, $4 or $5, or ![x](y)?"
    problem = Problem(standards=("3.CE.1e",), question=question, solution="- 4\n# 5")
    settings = drawing.Settings(writer="open", model=None, themes=True, filter=False, seed=0)
    draw = drawing.Draw(standards=problem.standards, interest="_cats_", problems=[problem], notices=[])
    rendered = MarkdownIt().render(gallery_page(settings, [draw]))
    assert f"<p>{html.escape(question)}</p>" in rendered
    assert "<p>- 4<br />\n# 5</p>" in rendered
    assert "_cats_</h2>" in rendered
