"""A year's favorites, and a whole school's packet. Neither needs the model."""

from collections.abc import Callable
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from time import perf_counter

from pipeline.benchmark.setting import STANDARDS, Bench, Figures, planned_problems
from pipeline.drawing import chosen_standards, orders
from worksheets.checks import check_again
from worksheets.classes import Child
from worksheets.export.packet import packet_key_pdf, packet_pdf
from worksheets.library import Library
from worksheets.packets.records import PacketOrder
from worksheets.packets.writing import PacketWriter, Written
from worksheets.problem import Problem
from worksheets.request import Request
from worksheets.sheet import Packet
from worksheets.stories.worlds import theme_names, themes

_CARDS = 25
_COPIES = 100
_DIGITS = "123456789"
_SEARCHES: tuple[dict[str, str], ...] = (
    {},
    {"text": "e"},
    {"text": "how many"},
    {"text": "the final answer is 12"},
    {"text": "minecraft"},
    {"text": "the answer zzzz"},
    {"standard": STANDARDS[0]},
    {"interest": "soccer"},
    {"text": "each", "standard": STANDARDS[1], "interest": "soccer"},
)


def search(bench: Bench) -> Figures:
    """What the Favorites tab does for a search: it finds a page, checks its cards again and counts all."""
    library = Library()
    # The unchanged problems are the newest, so most cards are checked as real ones would be.
    library.add_favorites(reversed(_varied_problems(bench.saved)))

    def timed(terms: dict[str, str]) -> Figures:
        def find() -> int:
            for problem in library.favorites(**terms, limit=_CARDS):
                check_again(problem)
            return library.count_favorites(**terms)

        return {"terms": terms, "seconds": _times(find, bench.tries), "found": find()}

    return {"saved": library.count_favorites(), "searches": list(map(timed, _SEARCHES))}


def pdf(bench: Bench) -> Figures:
    """Every child has stories of her own. Only the printing is timed, of the packet and its key."""
    order = PacketOrder(topics=(STANDARDS[:1],), count=6, seed=1)
    interests = islice(cycle(sorted(themes())), 10 * bench.children)
    children = [Child(name=f"Child {number}", interests=(each,)) for number, each in enumerate(interests, 1)]
    events = PacketWriter(order).write(children)
    school = order.packet(tuple(event.sheet for event in events if isinstance(event, Written)))
    one_class = replace(school, handouts=school.handouts[::10])

    def timed(packet: Packet) -> Figures:
        seconds = _times(lambda: (packet_pdf(packet), packet_key_pdf(packet)), bench.tries)
        return {"children": len(packet.handouts), "seconds": seconds}

    # Loading the fonts would make the small packet look dear, and so flatter the ratio.
    timed(one_class)
    return {"class": timed(one_class), "school": timed(school)}


def _varied_problems(count: int) -> list[Problem]:
    """Writing them all would take too long, so copies with their digits exchanged follow the first few."""
    originals = [
        problem
        for order in islice(orders(chosen_standards([]), theme_names(), seed=0), 1 + count // _COPIES)
        for problem in planned_problems(
            Request(standards=order.standards, interest=order.interest, count=1, seed=order.seed)
        )
    ]
    found, rng = {problem.identity: problem for problem in originals}, Random(0)
    for problem in islice(cycle(originals), 10 * count):
        if len(found) == count:
            break
        table = str.maketrans(_DIGITS, "".join(rng.sample(_DIGITS, len(_DIGITS))))
        texts = {name: getattr(problem, name).translate(table) for name in ("question", "solution", "answer")}
        copy = problem.model_copy(update=texts)
        found.setdefault(copy.identity, copy)
    return list(found.values())


def _times(work: Callable[[], object], tries: int) -> list[float]:
    times = []
    for _ in range(tries):
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return times
