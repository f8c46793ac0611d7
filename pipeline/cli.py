"""`edumath-pipeline STAGE`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from pipeline.stages import STAGES, load
from worksheets.errors import EdumathError


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="edumath-pipeline", description="Train and measure EDUMATH.")
    stages = parser.add_subparsers(metavar="STAGE", required=True)
    for name, (_, summary) in STAGES.items():
        stage = stages.add_parser(name, help=summary, description=summary)
        # Only the chosen stage is imported: some take seconds to load, or need the training libraries.
        if name in arguments[:1]:
            module = load(name)
            module.add_arguments(stage)
            stage.set_defaults(run=module.run)
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    # TRL's trainers report their use to Hugging Face unless this is set before they are imported.
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    # Windows would write a redirected report in a code page that has no minus sign.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        args = parse(sys.argv[1:] if arguments is None else arguments)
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
