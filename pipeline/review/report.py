"""Turns the reviewers' ratings into figures, and lists what they faulted."""

from collections.abc import Iterator, Sequence

from scipy.stats import binomtest

from pipeline.agreement import Agreement
from pipeline.labelled_data import CRITERIA, Annotation
from pipeline.review.manifest import Manifest
from pipeline.review.ratings import INTEREST, KEY, Rating
from worksheets.problem import Problem


def report(manifest: Manifest, ratings: Sequence[Rating]) -> str:
    ours = [(each, each.item.source) for each in ratings if isinstance(each.item.source, Problem)]
    theirs = [(each, each.item.source) for each in ratings if isinstance(each.item.source, Annotation)]
    rated = {rating.item.id for rating in ratings}
    unrated = [item.id for item in manifest.items if item.id not in rated]
    lines = [f"Blind review: {manifest.settings.describe()}", f"Rated {len(rated)} of {len(manifest.items)}."]
    if unrated:
        lines.append(f"Not rated, and left out of the figures: {_first_few(unrated)}")
    if any(item.side for item in manifest.items):
        lines += _sides("Labelled rows that pass the exact checks", ("accepted", "rejected"), theirs)
        lines += _sides("Planned problems' tellings", ("highest score", "lowest score"), ours)
    else:
        lines += _quality([rating for rating, _ in ours], manifest)
    if theirs:
        lines += _agreement(theirs)
    lines += _faults(ours)
    if manifest.empty_draws:
        lines += ["", "Requests that gave no problem"]
        lines += [
            f"  {'+'.join(draw.standards)}, {draw.interest}: {' '.join(draw.notices)}"
            for draw in manifest.empty_draws
        ]
    return "\n".join(lines)


def _quality(ratings: Sequence[Rating], manifest: Manifest) -> Iterator[str]:
    drawn = [item.source for item in manifest.items if isinstance(item.source, Problem)]
    measures = {
        "Wrong or ambiguous keys": [not rating.marks[KEY] for rating in ratings],
        "Meets all criteria": [rating.meets_all_criteria for rating in ratings],
        **{f"  {name}": [rating.marks[name] for rating in ratings] for name in CRITERIA},
        "True to the interest": [rating.marks[INTEREST] for rating in ratings if INTEREST in rating.marks],
        "Fell back to the generic theme": [
            each.plan.get("source") == "generic" for each in drawn if each.plan
        ],
    }
    yield "\nEDUMATH's problems (with 95% Wilson intervals)"
    for name, flags in measures.items():
        if flags:
            yield _with_interval(name, flags)


def _with_interval(name: str, flags: Sequence[bool]) -> str:
    interval = binomtest(sum(flags), len(flags)).proportion_ci(method="wilson")
    return f"  {name:<32}{_share(flags)}  ({interval.low:.1%} to {interval.high:.1%})"


def _sides(title: str, names: tuple[str, str], rated: Sequence[tuple[Rating, object]]) -> Iterator[str]:
    """Only pairs of which both were rated count."""
    found = {(side.pair, side.preferred): rating for rating, _ in rated if (side := rating.item.side)}
    pairs = [(found[n, True], found[n, False]) for n, preferred in found if preferred and (n, False) in found]
    if not pairs:
        return
    yield f"\n{title}: {len(pairs)} pairs (with 95% Wilson intervals)"
    for name, ratings in zip(names, zip(*pairs, strict=True), strict=True):
        yield _with_interval(f"All criteria, {name}", [rating.meets_all_criteria for rating in ratings])
        for criterion in (KEY, *CRITERIA):
            yield f"    {criterion:<30}{_share([rating.marks[criterion] for rating in ratings])}"
    verdicts = [(first.meets_all_criteria, second.meets_all_criteria) for first, second in pairs]
    wins, losses = verdicts.count((True, False)), verdicts.count((False, True))
    chance = binomtest(wins, wins + losses).pvalue if wins + losses else 1
    yield (
        f"  Where just one of a pair passed, the filter preferred it {wins} times of {wins + losses} "
        f"(two-sided sign test, p = {chance:.2g})."
    )


def _agreement(pairs: Sequence[tuple[Rating, Annotation]]) -> Iterator[str]:
    measures = {
        "Meets all criteria": [(rating.meets_all_criteria, row.good) for rating, row in pairs],
        **{
            f"  {name}": [(rating.marks[name], row.votes[name]) for rating, row in pairs] for name in CRITERIA
        },
    }
    yield "\nAgreement with the teachers on the rows mixed in"
    for name, votes in measures.items():
        kappa = Agreement.of(votes, pooled=False).kappa
        shown = "undefined" if kappa is None else f"{kappa:.2f}"
        yield f"  {name:<32}{_share([ours == theirs for ours, theirs in votes])}  kappa {shown}"
    verdicts = measures["Meets all criteria"]
    yield (
        f"  The reviewers passed {verdicts.count((True, False))} that the teachers failed, "
        f"and failed {verdicts.count((False, True))} that the teachers passed."
    )


def _faults(pairs: Sequence[tuple[Rating, Problem]]) -> Iterator[str]:
    faulted = [(rating, problem) for rating, problem in pairs if not all(rating.marks.values())]
    yield f"\nFaulted problems: {len(faulted)}"
    for rating, problem in faulted:
        failed = ", ".join(name for name, passed in rating.marks.items() if not passed)
        yield f"\n{rating.item.id}  {'+'.join(problem.standards)}, {problem.interest}  Failed: {failed}"
        yield f"  {problem.question}"
        yield f"  Key: {problem.answer}  Reviewer's answer: {rating.own_answer}"
        yield f"  Comment: {rating.comment}"


def _share(flags: Sequence[bool]) -> str:
    return f"{sum(flags):>4} of {len(flags):<4}{sum(flags) / len(flags):>7.1%}"


def _first_few(ids: Sequence[str]) -> str:
    return ", ".join(ids[:10]) + (f" and {len(ids) - 10} more" if len(ids) > 10 else "")
