"""The core's imports point one way."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from tools.environment import ROOT

CORE = ROOT / "pycore"
# A part may import from the layers before its own, and from no other part of its own layer.
LAYERS = [
    {"model"},
    {"learned", "limits", "naming"},
    {"text"},
    {"read", "understand"},
    {"assemble", "records"},
    {"document", "export"},
    {"recipes"},
    {"api", "bridge"},
    {"cli"},
    {"__main__"},
]
LAYER_OF = {part: at for at, layer in enumerate(LAYERS) for part in layer}
FILES = {
    ".".join(file.relative_to(CORE).with_suffix("").parts).removesuffix(".__init__"): file
    for file in (CORE / "headrow").rglob("*.py")
}


def imported_by(module):
    """Those inside functions too."""
    file = FILES[module]
    package = module if file.stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            names = (f"{source}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else source for name in names)


@pytest.fixture(scope="module")
def imports():
    return {module: set(imported_by(module)) & FILES.keys() for module in FILES}


def test_a_part_imports_only_from_earlier_layers(imports):
    parts = {
        (module.split(".")[1], other.split(".")[1])
        for module, others in imports.items()
        for other in others
        if "." in module and "." in other
    }
    assert [(a, b) for a, b in parts if a != b and LAYER_OF[a] <= LAYER_OF[b]] == []


def test_no_modules_import_each_other_in_a_circle(imports):
    assert set(TopologicalSorter(imports).static_order()) == FILES.keys()
