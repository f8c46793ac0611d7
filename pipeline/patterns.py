"""`edumath-pipeline patterns`: how varied the wording is once names, things and numbers are taken out."""

import argparse
import re
from collections import Counter

from pipeline import drawing
from worksheets.errors import EdumathError

_FUNCTION_WORDS = """
    a the this that these those each every some any all both no other another
    they them their it its there how what which who when where why
    many much more most fewer less than as few
    is are was were be been has have had do does did will would can could must not
    and or but so if then because while after before until now
    of in on at to from for with without by into onto out off up down over under about between during per
"""
# A change of hero, or of the next word's first letter, is no change of pattern.
_SAME_AS = {
    "an": "a",
    "he": "they",
    "she": "they",
    "him": "them",
    "her": "them",
    "his": "them",
    "their": "them",
}
_KEPT = frozenset(_FUNCTION_WORDS.split())


def sentence_patterns(question: str) -> tuple[str, ...]:
    """The function words of each sentence."""
    sentences = re.split(r"(?<=[.?!])\s+(?=[^a-z])", question.strip())
    words = ([_SAME_AS.get(word, word) for word in re.findall(r"[a-z]+", each.lower())] for each in sentences)
    return tuple(filter(None, (" ".join(word for word in each if word in _KEPT) for each in words)))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--interest", required=True)
    parser.add_argument("--standard", default="3.CE.1e", metavar="CODE", help="default: 3.CE.1e")
    parser.add_argument("-n", type=int, default=30, help="how many problems (default: 30)")
    drawing.add_settings(parser)


def run(args: argparse.Namespace) -> None:
    settings = drawing.settings_from(args)
    order = drawing.Order(drawing.chosen_standards([args.standard])[0], args.interest, args.seed)
    draw = drawing.Drawer(settings).draw(order, args.n)
    if not draw.problems:
        raise EdumathError(" ".join(draw.notices))
    patterns = Counter(sentence_patterns(problem.question) for problem in draw.problems)
    print(f"{len(draw.problems)} problems on {args.standard} and {args.interest}: {settings.describe()}")
    for notice in draw.notices:
        print(notice)
    print(f"Distinct patterns of the whole problem: {len(patterns)}")
    print(f"Distinct patterns of the last sentence: {len({pattern[-1:] for pattern in patterns})}")
    for pattern, times in patterns.most_common():
        if times > 1:
            print(f"  {times} times: {' | '.join(pattern)}")
