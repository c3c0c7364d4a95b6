"""The extension's imports point one way, those of types too."""

import re
from graphlib import TopologicalSorter

from tools.environment import ROOT

EXTENSION = ROOT / "extension"
# Lowest first. A file belongs to the longest path that it starts with, and may import from its own
# layer and earlier ones.
LAYERS = [
    ["model", "_locales/"],
    ["collect/protocol.ts"],
    ["protocol.ts"],
    ["failure.ts", "sender.ts"],
    ["content/"],
    ["content/collect/"],
    ["content/capture.ts", "content/commands.ts", "content/index.ts"],
    ["tab.ts", "ui/"],
    ["background/downloads.ts", "background/unsaved.ts"],
    ["client/"],
    ["collect/"],
    ["client/sources.ts", "client/session.ts", "client/index.ts"],
    ["engine/", "storage/"],
    ["ui/export-settings.tsx"],
    ["background/", "options/", "popup/"],
]


def imports():
    graph = {}
    for file in EXTENSION.rglob("*.ts*"):
        named = re.findall(r'(?:from|import)[ (]"(\.[^"]*)"', file.read_text("utf-8"))
        graph[name_of(file)] = [name_of(file.parent / each) for each in named]
    return graph


def name_of(file):
    return file.resolve().relative_to(EXTENSION.resolve()).as_posix()


def layer_of(name):
    places = [(len(p), at) for at, paths in enumerate(LAYERS) for p in paths if name.startswith(p)]
    assert places, f"{name} is in no layer"
    return max(places)[1]


def test_no_file_imports_from_a_higher_layer():
    pairs = [(name, used) for name, all_used in imports().items() for used in all_used]
    assert ("content/index.ts", "content/capture.ts") in pairs
    assert [pair for pair in pairs if layer_of(pair[1]) > layer_of(pair[0])] == []


def test_no_files_import_each_other_in_a_circle():
    TopologicalSorter(imports()).prepare()  # raises, and names the circle
