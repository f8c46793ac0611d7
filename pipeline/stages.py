"""The stages. Each is a module with `add_arguments(parser)` and `run(args)`."""

import importlib
from types import ModuleType

# The paper's stages, in the order in which `run` takes them. Each has a section in a recipe.
IN_ORDER = {
    "label": ("pipeline.labelling.label", "give ASDiv's problems a standard and a solution, with two models"),
    "synthesize": ("pipeline.labelling.synthesize", "have a model write problems for teachers to rate"),
    "aggregate": ("pipeline.labelling.aggregate", "take majority votes from teachers' ratings"),
    "judge": ("pipeline.labelling.judge", "have a model judge what teachers rated, or a blind review"),
    "data": ("pipeline.data", "build the three training sets from annotations, vetoes and ASDiv"),
    "sft": ("pipeline.training.sft", "fine-tune the model on the problems that meet all criteria"),
    "kto": ("pipeline.training.kto", "teach the fine-tuned model to prefer good problems to faulty ones"),
    "classifier": ("pipeline.classifier.command", "train the filter on the teacher-labelled data"),
    "export": ("pipeline.export", "merge the trained model, convert it to GGUF and add it to the app"),
    "evaluate": ("pipeline.evaluation.command", "sample each stage's model, and report the paper's table"),
    "study": ("pipeline.study.command", "print a blinded classroom trial, or analyse its results"),
}
STAGES = {
    "run": ("pipeline.run", "run a recipe's stages in order"),
    **IN_ORDER,
    "review": ("pipeline.review.command", "draw problems for a blind review, and score the ratings"),
    "patterns": ("pipeline.patterns", "count the sentence patterns among problems on one standard"),
    "gallery": ("pipeline.gallery", "write a Markdown page of unselected problems"),
    "scenes": ("pipeline.scenes", "show what a family or theme lacks, and the problems that it makes"),
    "benchmark": ("pipeline.benchmark.command", "measure speed and memory beside the paper's method"),
    "gate-report": ("pipeline.gate_report", "measure the exact checks on the paper's problems"),
}


def load(stage: str) -> ModuleType:
    return importlib.import_module(STAGES[stage][0])
