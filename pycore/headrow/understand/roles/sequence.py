"""The likeliest sequence of roles that a table can have: titles, header, body, notes."""

from collections.abc import Callable, Iterable, Mapping, Sequence

Chances = Mapping[str, float]
Combine = Callable[[Iterable[float]], float]

# The parts of a table in their order. Any may be missing, but notes need something to follow.
PARTS = {"title": 0, "header": 1, "section": 2, "data": 2, "note": 3}
_BODY = PARTS["data"]
_BODY_ROLES = {role for role, part in PARTS.items() if part == _BODY}
_COUNT = max(PARTS.values()) + 1


def best_roles(rows: Sequence[Chances]) -> list[tuple[str, float]]:
    """Each row's role in the best sequence, and its probability over all legal sequences.

    Every row must have some chance of being data, so that there is a legal sequence.
    """
    in_body = [at for at, chances in enumerate(rows) if chances.keys() <= _BODY_ROLES]
    if len(in_body) < 2:
        return _decoded(rows)
    # Between two rows that must be in the body, no choice bears on another.
    first, last = in_body[0], in_body[-1]
    between = [_likeliest_in_body(chances) for chances in rows[first + 1 : last]]
    return _decoded(rows[: first + 1]) + between + _decoded(rows[last:])


def _likeliest_in_body(chances: Chances) -> tuple[str, float]:
    data, section = chances.get("data", 0.0), chances.get("section", 0.0)
    return "section" if section > data else "data", max(data, section) / (data + section)


def _decoded(rows: Sequence[Chances]) -> list[tuple[str, float]]:
    weights = [_by_part(chances) for chances in rows]
    best, before = _forward(weights, max), _forward(weights, sum)
    chosen: list[tuple[str, float]] = []
    allowed: Iterable[int] = range(PARTS["header"], _COUNT)
    after = [float(part in allowed) for part in range(_COUNT)]
    for at in reversed(range(len(rows))):
        part = max(allowed, key=best[at].__getitem__)
        role = max((role for role in rows[at] if PARTS[role] == part), key=rows[at].__getitem__)
        whole = _scaled([left * right for left, right in zip(before[at], after, strict=True)])
        chosen.append((role, whole[part] * rows[at][role] / weights[at][part]))
        allowed = _may_precede(part)
        after = _scaled(
            [
                sum(weights[at][to] * after[to] for to in range(_COUNT) if of in _may_precede(to))
                for of in range(_COUNT)
            ]
        )
    return chosen[::-1]


def _may_precede(part: int) -> range:
    return range(_BODY if part > _BODY else 0, part + 1)


def _by_part(chances: Chances) -> list[float]:
    weights = [0.0] * _COUNT
    for role, chance in chances.items():
        weights[PARTS[role]] += chance
    return weights


def _forward(weights: Sequence[Sequence[float]], combine: Combine) -> list[list[float]]:
    """For each row and part, the weight of the sequences that lead to it."""
    reached = [[1.0] + [0.0] * (_COUNT - 1)]
    for row in weights:
        last = reached[-1]
        ways = [combine(map(last.__getitem__, _may_precede(part))) for part in range(_COUNT)]
        reached.append(_scaled([way * weight for way, weight in zip(ways, row, strict=True)]))
    return reached[1:]


def _scaled(weights: Sequence[float]) -> list[float]:
    whole = sum(weights)
    return [weight / whole for weight in weights]
