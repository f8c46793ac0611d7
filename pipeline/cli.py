"""`edumath-pipeline STAGE`. A stage is a module with `add_arguments(parser)` and `run(args)`."""

import argparse
import importlib
import io
import sys
from collections.abc import Sequence

from worksheets.errors import EdumathError

STAGES = {
    "classifier": ("pipeline.classifier", "train the filter's head on the teacher-labelled data"),
    "review": ("pipeline.review.command", "draw problems for a blind review, and score the ratings"),
    "patterns": ("pipeline.patterns", "count the sentence patterns among problems on one standard"),
    "gallery": ("pipeline.gallery", "write a Markdown page of unselected problems"),
    "scenes": ("pipeline.scenes", "show what a family or theme lacks, and the problems that it makes"),
    "gate-report": ("pipeline.gate_report", "measure the exact checks on the paper's problems"),
}


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="edumath-pipeline", description="Train and measure EDUMATH.")
    stages = parser.add_subparsers(metavar="STAGE", required=True)
    for name, (module_name, summary) in STAGES.items():
        stage = stages.add_parser(name, help=summary, description=summary)
        # Only the chosen stage is imported: some take seconds to load, or need the training libraries.
        if name in arguments[:1]:
            module = importlib.import_module(module_name)
            module.add_arguments(stage)
            stage.set_defaults(run=module.run)
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    # Windows would write a redirected report in a code page that has no minus sign.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        args = _parse(sys.argv[1:] if arguments is None else arguments)
        args.run(args)
    except ModuleNotFoundError as error:
        print(
            f'This stage needs {error.name}. Install it with: pip install -e ".[pipeline]"', file=sys.stderr
        )
        return 1
    except (EdumathError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from here.", file=sys.stderr)
        return 130
    return 0
