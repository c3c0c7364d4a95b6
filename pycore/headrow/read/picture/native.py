"""Carries out recognition's tasks outside a browser, with the packages of the `ocr` extra."""

import io
import os
from functools import cache
from importlib.util import find_spec
from math import sqrt
from typing import Any, NamedTuple, TypeVar, cast

from ...model import HeadrowError, Message
from .tasks import Outcome, Steps, Task

T = TypeVar("T")

_NOT_INSTALLED = Message(
    "ocrNotInstalled", "Reading scans and pictures needs the ocr extra: pip install 'headrow[ocr]'."
)
_PACKAGES = ("huggingface_hub", "numpy", "onnxruntime", "PIL", "yaml")


class _Loaded(NamedTuple):
    characters: bytes
    sessions: dict[str, Any]


def finished(steps: Steps[T]) -> T:
    try:
        task = next(steps)
        while True:
            try:
                outcome = perform(task)
            except HeadrowError as error:
                task = steps.throw(error)
            else:
                task = steps.send(outcome)
    except StopIteration as end:
        return cast(T, end.value)


def perform(task: Task) -> Outcome:
    from .models import FOLDER_VARIABLE

    loaded = _loaded(os.environ.get(FOLDER_VARIABLE))
    if task.name == "load":
        return Outcome((), loaded.characters)
    if task.name == "decode":
        return _decoded(task.data, *task.shape)
    import numpy as np

    model = loaded.sessions[task.name]
    tensor = np.frombuffer(task.data, np.float32).reshape(task.shape)
    output = model.run(None, {model.get_inputs()[0].name: tensor})[0]
    return Outcome(output.shape, output.tobytes())


@cache
def _loaded(_folder: str | None) -> _Loaded:
    from .models import find_models, session

    if not all(map(find_spec, _PACKAGES)):
        raise HeadrowError(_NOT_INSTALLED)
    models = find_models()
    sessions = {"detect": session(models.detect), "recognise": session(models.recognise)}
    return _Loaded(models.characters().encode(), sessions)


def _decoded(data: bytes, most_pixels: int) -> Outcome:
    from PIL import Image, ImageOps

    try:
        picture: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
        if picture.mode == "I;16":  # Pillow would cut its values off at 255
            picture = picture.point(lambda value: value / 256)
        ImageOps.exif_transpose(picture, in_place=True)
        picture = picture.convert("RGBA")
    except (OSError, SyntaxError, ValueError):
        return Outcome((), b"")
    if (scale := sqrt(most_pixels / (picture.width * picture.height))) < 1:
        size = max(int(picture.width * scale), 1), max(int(picture.height * scale), 1)
        picture = picture.resize(size)
    on_white = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    return Outcome((picture.height, picture.width, 4), on_white.tobytes())
