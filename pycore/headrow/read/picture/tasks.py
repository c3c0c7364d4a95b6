"""All that recognition asks of its platform: to load, to decode a picture and to run a model.

In a browser these are asynchronous, so the work is a generator that yields each Task and is sent
its Outcome. `native.py` and extension/engine/recognition.ts carry them out.
"""

from collections.abc import Generator
from typing import Literal, NamedTuple, TypeVar

T = TypeVar("T")


class Task(NamedTuple):
    """`load` makes numpy and the models ready, and gives their characters, one a line.

    `decode` takes a file, and gives RGBA on white, turned as the file says and shrunk to at most
    `shape[0]` pixels. `detect` and `recognise` take and give a tensor of float32.
    """

    name: Literal["load", "decode", "detect", "recognise"]
    shape: tuple[int, ...] = ()
    data: bytes = b""


class Outcome(NamedTuple):
    """That of a picture which cannot be decoded has no shape."""

    shape: tuple[int, ...]
    data: bytes


# A platform that cannot `load` raises HeadrowError in the generator.
Steps = Generator[Task, Outcome, T]
LOAD = Task("load")
