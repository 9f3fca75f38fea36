"""Whether the `camera` extra is installed. Asking loads none of it."""

from importlib.util import find_spec
from pathlib import Path

HOW_TO_INSTALL = 'Run script/run, or pip install ".[camera]" in the project\'s folder.'
_MODELS = ("PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx")


def model_files() -> list[Path]:
    """The network that finds lines and the one that reads them, or nothing."""
    package = find_spec("rapidocr")
    if not package or not package.origin:
        return []
    files = [Path(package.origin).parent / "models" / name for name in _MODELS]
    return files if all(map(Path.is_file, files)) else []


def can_read_words() -> bool:
    return bool(model_files() and find_spec("cv2"))
