"""MathML as one line of text, in which no two numbers run together."""

from ...text.note_marks import lowered, raised
from .characters import one_line
from .format import Element, Node

_UNSHOWN = frozenset({"annotation", "annotation-xml", "mphantom"})


def formula_text(node: Node) -> str:
    if isinstance(node, str):
        return one_line(node)
    if node["tag"] in _UNSHOWN:
        return ""
    parts = [part for child in node.get("children", ()) if (part := formula_text(child))]
    return _written(node, parts)


def _written(element: Element, parts: list[str]) -> str:
    match element["tag"], parts:
        case "mfrac", [above, below]:
            return f" {_grouped(above)}/{_grouped(below)}"
        case "msup" | "mover", [base, power]:
            return base + _power(power)
        case "msub" | "munder", [base, index]:
            return base + _index(index)
        case "msubsup" | "munderover", [base, index, power]:
            return base + _index(index) + _power(power)
        case "msqrt", _:
            return "√" + _grouped("".join(parts))
        case "mroot", [base, degree]:
            return f"{_power(degree)}√{_grouped(base)}"
        case "mtable" | "mtr" | "mmultiscripts", _:
            return " ".join(parts)
    return "".join(parts)


def _grouped(part: str) -> str:
    part = part.strip()
    return part if part.isalnum() else f"({part})"


def _power(text: str) -> str:
    small = raised(text)
    return small if small != text else "^" + _grouped(text)


def _index(text: str) -> str:
    return lowered(text) if text.isdecimal() else "_" + _grouped(text)
