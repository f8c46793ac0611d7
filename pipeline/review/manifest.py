"""What each item of a review really is. Reviewers never see this."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from pipeline.drawing import Draw, Settings
from pipeline.labelled_data import Annotation
from worksheets.errors import EdumathError
from worksheets.problem import Problem

PRIVATE_FOLDER = ".private"
_FILE = "manifest.json"


class Item(BaseModel):
    id: str
    part: int
    source: Problem | Annotation

    @property
    def interest(self) -> str:
        return self.source.interest if isinstance(self.source, Problem) else ""


class Manifest(BaseModel):
    settings: Settings
    items: list[Item]
    empty_draws: list[Draw]

    def save(self, folder: Path) -> None:
        (folder / PRIVATE_FOLDER / _FILE).write_text(self.model_dump_json(indent=1), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> "Manifest":
        try:
            return cls.model_validate_json((folder / PRIVATE_FOLDER / _FILE).read_bytes())
        except (FileNotFoundError, NotADirectoryError, ValidationError) as error:
            raise EdumathError(
                f"{folder} holds no finished sample. Give the --out folder of `review sample`."
            ) from error
