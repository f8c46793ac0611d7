"""A year's favorites, and a whole school's packet. Neither needs the model."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import cycle, islice, permutations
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
_SEARCHES = (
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
    library, copies = Library(), _varied_problems(max(bench.saved // _COPIES, 1))
    while missing := bench.saved - library.count_favorites():
        if not (more := list(islice(copies, missing))):
            break
        library.add_favorites(more)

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


def _varied_problems(originals: int) -> Iterator[Problem]:
    """Writing them all would take too long, so each is saved many times with its digits exchanged."""
    problems = [
        problem
        for order in islice(orders(chosen_standards([]), theme_names(), seed=0), originals)
        for problem in planned_problems(
            Request(standards=order.standards, interest=order.interest, count=1, seed=order.seed)
        )
    ]
    for digits in islice(permutations(_DIGITS), 0, None, 997):
        table = str.maketrans(_DIGITS, "".join(digits))
        for problem in problems:
            texts = {
                name: getattr(problem, name).translate(table) for name in ("question", "solution", "answer")
            }
            yield problem.model_copy(update=texts)


def _times(work: Callable[[], object], tries: int) -> list[float]:
    times = []
    for _ in range(tries):
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return times
