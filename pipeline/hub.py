"""What the pipeline fetches from Hugging Face, with errors that say what to do."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pipeline.frame import write_whole
from worksheets.errors import EdumathError

# Pickled weights and code are left behind.
_MODEL_FILES = ["*.json", "model*.safetensors", "*.jinja", "*.model", "*.txt"]


@contextmanager
def _fetching(name: str, advice: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # The Hub's clients share no base class for their errors.
        reason = str(error).strip().partition("\n")[0][:200]
        raise EdumathError(f"Could not get {name} from Hugging Face ({reason}). {advice}") from error


def model_folder(name_or_folder: str, *, weights: bool = True) -> Path:
    folder = Path(name_or_folder).expanduser()
    if folder.is_dir():
        if not (folder / "config.json").is_file() or not any(folder.glob("*.safetensors")):
            raise EdumathError(
                f"{folder} is not a model's folder: it needs config.json and .safetensors files."
            )
        return folder.resolve()
    from huggingface_hub import snapshot_download

    advice = "Give a model's name or folder. For a gated model, accept its terms and run `hf auth login`."
    with _fetching(name_or_folder, advice):
        return Path(
            snapshot_download(name_or_folder, allow_patterns=_MODEL_FILES if weights else "config.json")
        )


def download_tables(repositories: Mapping[str, str], folder: Path) -> None:
    """Saves each data set, with all its splits together, as the CSV file that its key names."""
    import datasets

    advice = "Give --data with the data folder of github.com/bryanchrist/EDUMATH instead."
    for file, repository in repositories.items():
        if not (folder / file).exists():
            with _fetching(repository, advice):
                table = datasets.concatenate_datasets(list(datasets.load_dataset(repository).values()))
            write_whole(folder / file, table.to_pandas().to_csv(index=False))
