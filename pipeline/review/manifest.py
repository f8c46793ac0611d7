"""What each item of a review really is. Reviewers never see this."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from pipeline.drawing import Draw, Settings
from pipeline.frame import write_whole
from pipeline.labelled_data import Annotation
from worksheets.errors import EdumathError
from worksheets.problem import Problem

PRIVATE_FOLDER = ".private"
_FILE = "manifest.json"


class Side(BaseModel):
    """What the filter made of one of a pair of problems."""

    preferred: bool
    score: float
    group: str
    pair: int = 0


class Item(BaseModel):
    id: str
    part: int
    source: Problem | Annotation
    side: Side | None = None

    @property
    def interest(self) -> str:
        return self.source.interest if isinstance(self.source, Problem) else ""


class Manifest(BaseModel):
    settings: Settings
    items: list[Item]
    empty_draws: list[Draw]

    def save(self, folder: Path) -> None:
        write_whole(folder / PRIVATE_FOLDER / _FILE, self.model_dump_json(indent=1))

    @classmethod
    def load(cls, folder: Path) -> "Manifest":
        try:
            return cls.model_validate_json((folder / PRIVATE_FOLDER / _FILE).read_bytes())
        except (FileNotFoundError, NotADirectoryError, ValidationError) as error:
            raise EdumathError(
                f"{folder} holds no finished sample. Give the --out folder of `review sample`."
            ) from error
