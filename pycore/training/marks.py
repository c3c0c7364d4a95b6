"""Trains marks.json, which spots marks in a piece of ink, on the fonts under some folders."""

import json
import sys
from base64 import b64encode
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from headrow.read.picture.lettering.spotting import (
    FRAME,
    MARKS,
    REACHES,
    ROWS,
    Layer,
    as_chances,
    strip_of,
    with_neighbours,
)
from headrow.read.picture.pixels import Numbers

from .prints import Font, Print, fonts_in, print_in

MODEL = Path(__file__).parents[1] / "headrow" / "learned" / "marks.json"

PRINTS, ROUNDS, BATCH = 90_000, 7, 24
HIDDEN = 64, 80, 64
RATE, DECAY = 0.003, 0.03
# Frames of paper between the prints of a batch.
GAP = 3


class Example(NamedTuple):
    frames: Numbers  # from 0 to 255
    answers: Numbers  # for each frame, two of MARKS, either of which is right


def example_of(printed: Print) -> Example:
    """A mark must be seen at its centre, and may be seen anywhere on its ink."""
    strip = strip_of(printed.darkness, printed.em)
    answers = np.zeros((len(strip.frames) + GAP, 2), np.uint8)
    marks = [
        (MARKS.index(text), np.abs(strip.places - (left + right) / 2), (right - left) / 2)
        for text, left, right in printed.marks
        if text in MARKS
    ]
    for mark, distances, radius in marks:
        answers[np.flatnonzero(distances < max(radius, strip.step)), 1] = mark
    for mark, distances, _ in marks:
        answers[distances.argmin()] = mark
    return Example(np.pad((255 * strip.frames).astype(np.uint8), ((0, GAP), (0, 0))), answers)


def examples_in(fonts: Sequence[Font], count: int, random: Random) -> list[Example]:
    prints = (print_in(random.choice(fonts), random) for _ in range(count))
    return [example_of(one) for one in prints if one]


def slopes(layers: Sequence[Layer], batch: Sequence[Example]) -> tuple[float, list[Numbers]]:
    """The loss, and its slope along each layer's weights and biases."""
    signals = np.concatenate([one.frames for one in batch]) / np.float32(255)
    answers = np.concatenate([one.answers for one in batch])
    inputs = []
    for (weights, biases), reach in zip(layers, REACHES, strict=True):
        inputs.append((signals, with_neighbours(signals, reach)))
        sums = inputs[-1][1] @ weights + biases
        signals = np.maximum(sums, 0)
    chances = as_chances(sums.clip(sums.max(axis=1, keepdims=True) - 30))
    right = np.zeros_like(chances)
    np.put_along_axis(right, answers, np.take_along_axis(chances, answers, 1), 1)
    shares = right.sum(axis=1, keepdims=True)
    errors, found = (chances - right / shares) / len(chances), list[Numbers]()
    for at in reversed(range(len(layers))):
        (own, wide), reach = inputs[at], REACHES[at]
        found = [wide.T @ errors, errors.sum(axis=0), *found]
        if at:
            errors = _from_neighbours(errors @ layers[at][0].T, reach) * (own > 0)
    return float(-np.log(shares).mean()), found


def _from_neighbours(wide: Numbers, reach: int) -> Numbers:
    if not reach:
        return wide
    before, own, after = np.split(wide, 3, axis=1)
    own[:-reach] += before[reach:]
    own[reach:] += after[:-reach]
    return own


def _batches(examples: list[Example], rounds: int) -> Iterator[list[Example]]:
    for seed in range(rounds):
        Random(seed).shuffle(examples)
        yield from (examples[at : at + BATCH] for at in range(0, len(examples), BATCH))


def trained(examples: list[Example], rounds: int) -> list[Layer]:
    """By Adam, at a rate that falls to nothing."""
    noise, sizes = np.random.default_rng(1), (FRAME * ROWS, *HIDDEN, len(MARKS))
    layers = []
    for at, reach in enumerate(REACHES):
        shape = sizes[at] * (3 if reach else 1), sizes[at + 1]
        weights = noise.standard_normal(shape, np.float32) * (2 / shape[0]) ** 0.5
        layers.append((weights, np.zeros(shape[1], np.float32)))
    values = [part for layer in layers for part in layer]
    means, squares = ([np.zeros_like(part) for part in values] for _ in range(2))
    batches = list(_batches(examples, rounds))
    for step, batch in enumerate(batches, 1):
        rate = RATE * min(step / 200, 1, 1.5 * (1 - step / len(batches)))
        found = slopes(layers, batch)[1]
        for value, slope, mean, square in zip(values, found, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope + 1e-16 - square)
            value -= rate * (mean / np.sqrt(square) + DECAY * value)
    return layers


def stored(layers: Sequence[Layer]) -> str:
    described = []
    for weights, biases in layers:
        scale = float(np.abs(weights).max()) / 127
        steps = b64encode(np.round(weights / scale).astype(np.int8).tobytes()).decode()
        described.append(
            {"weights": steps, "scale": scale, "biases": [round(one, 4) for one in biases.tolist()]}
        )
    return json.dumps(described) + "\n"


def main(folders: list[str]) -> None:
    fonts = fonts_in(folders)
    layers = trained(examples_in(fonts, PRINTS, Random(1)), ROUNDS)
    print(f"Loss on other prints: {slopes(layers, examples_in(fonts, 2000, Random(2)))[0]:.4f}")
    MODEL.write_text(stored(layers), "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
