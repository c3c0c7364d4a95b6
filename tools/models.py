"""Copies the recognition models to a folder, from where the command would take them.

python -m tools.models FOLDER
"""

import shutil
import sys
from pathlib import Path

from headrow.model import HeadrowError
from headrow.read.picture.models import find_models


def copy_to(folder: Path) -> None:
    models = find_models()
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(models.detect, folder / "detect.onnx")
    shutil.copyfile(models.recognise, folder / "recognise.onnx")
    (folder / "characters.txt").write_bytes(models.characters().encode())


if __name__ == "__main__":
    try:
        copy_to(Path(sys.argv[1]))
    except HeadrowError as error:
        sys.exit(str(error))
