"""The stages. Each is a module with `add_arguments(parser)` and `run(args)`."""

import importlib
from types import ModuleType

# The paper's stages, in the order in which `run` takes them. Each has a section in a recipe.
IN_ORDER = {
    "data": ("pipeline.data", "build the three training sets from annotations, vetoes and ASDiv"),
    "sft": ("pipeline.training.sft", "fine-tune the model on the problems that meet all criteria"),
    "kto": ("pipeline.training.kto", "teach the fine-tuned model to prefer good problems to faulty ones"),
    "classifier": ("pipeline.classifier", "train the filter on the teacher-labelled data"),
    "export": ("pipeline.export", "merge the trained model, convert it to GGUF and add it to the app"),
    "evaluate": ("pipeline.evaluation.command", "sample each stage's model, and report the paper's table"),
}
STAGES = {
    "run": ("pipeline.run", "run a recipe's stages in order"),
    **IN_ORDER,
    "review": ("pipeline.review.command", "draw problems for a blind review, and score the ratings"),
    "patterns": ("pipeline.patterns", "count the sentence patterns among problems on one standard"),
    "gallery": ("pipeline.gallery", "write a Markdown page of unselected problems"),
    "scenes": ("pipeline.scenes", "show what a family or theme lacks, and the problems that it makes"),
    "gate-report": ("pipeline.gate_report", "measure the exact checks on the paper's problems"),
}


def load(stage: str) -> ModuleType:
    return importlib.import_module(STAGES[stage][0])
