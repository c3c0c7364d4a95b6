"""MediaWiki markup as HTML."""

import re
from html import escape
from typing import Any

import mwparserfromhell
from mwparserfromhell import nodes

from .prepare import Prepared
from .templates import Arguments, expand

_STYLED = ((re.compile(r"'''(.+?)'''"), r"<b>\1</b>"), (re.compile(r"''(.+?)''"), r"<i>\1</i>"))
_FILE = re.compile(r"(?:file|image|datei|bild|fichier|archivo|файл|ファイル|파일|文件|檔案):", re.I)
_CATEGORY = re.compile(
    r"(?:category|kategorie|catégorie|categoría|категория|분류|分类|分類):", re.I
)
_FILE_OPTION = re.compile(r"\d*x?\d+ ?px|\w+=.*|thumb|frame(?:less)?|border|left|right|center|none")
_UNSHOWN_TAGS = frozenset(
    {"references", "templatestyles", "includeonly", "gallery", "script", "nowiki"}
)
_NOTE_TEMPLATES = frozenset({"efn", "efn-ua", "efn-lr", "refn", "notetag", "sfn", "sfnp"})


def html_of(markup: str) -> str:
    prepared = Prepared(markup)
    writer = _Writer(prepared)
    # One unpaired '' would make the parser give up on the table around it.
    body = writer.html(mwparserfromhell.parse(prepared.markup, skip_style_tags=True))
    notes = "".join(f'<div id="note-{n}">{text}</div>' for n, text in writer.notes.items())
    return prepared.as_html(f"<!doctype html><body>{body}<div hidden>{notes}</div>")


class _Writer:
    def __init__(self, prepared: Prepared) -> None:
        self._prepared = prepared
        self.notes: dict[int, str] = {}
        self._numbers: dict[object, int] = {}

    def html(self, code: Any) -> str:
        html = "".join([self._node(node) for node in code.nodes]) if code else ""
        for pattern, styled in _STYLED if "''" in html else ():
            html = pattern.sub(styled, html)
        return html

    def _node(self, node: Any) -> str:
        match node:
            case nodes.Text():
                return _text(node).replace("\n\n", "<br>")
            case nodes.HTMLEntity():
                return str(node)
            case nodes.Heading():
                return f"<h{node.level}>{self.html(node.title)}</h{node.level}>"
            case nodes.Wikilink():
                return self._wikilink(node)
            case nodes.ExternalLink():
                shown = self.html(node.title) or _text(node.url)
                return f'<a href="{self._literal(node.url)}">{shown}</a>'
            case nodes.Template():
                return self._template(node)
            case nodes.Tag():
                return self._tag(node)
        return _text(node)

    def _wikilink(self, link: Any) -> str:
        title = str(link.title).strip()
        if _CATEGORY.match(title):
            return ""
        if not _FILE.match(title):
            return self.html(link.text) or _text(title.removeprefix(":"))
        options = [
            part.strip() for part in (link.text.strip_code() if link.text else "").split("|")
        ]
        stated = [option[4:] for option in options if option.startswith("alt=")]
        captions = [option for option in options if not _FILE_OPTION.fullmatch(option)]
        alt = (stated or captions or [""])[-1]
        return f'<img src="{self._literal(title)}" alt="{self._literal(alt)}">'

    def _template(self, template: Any) -> str:
        name = " ".join(template.name.strip_code().replace("_", " ").split())
        given = {str(each.name).strip(): self.html(each.value).strip() for each in template.params}
        if name.lower() in _NOTE_TEMPLATES:
            text = ", ".join(value for key, value in given.items() if key.isdecimal())
            return self._note(given.get("name"), text)
        expanded = expand(name, Arguments(given))
        # In braces, what we cannot expand is never taken for a number.
        return self._literal(template) if expanded is None else expanded

    def _tag(self, tag: Any) -> str:
        name = str(tag.tag).strip().lower()
        attributes = {str(a.name).strip().lower(): str(a.value or "") for a in tag.attributes}
        if name in _UNSHOWN_TAGS:
            return ""
        if name == "ref":
            return self._note(attributes.get("name", "").strip(), self.html(tag.contents))
        if tag.wiki_markup and name in ("li", "dt", "dd"):
            return "<br>"
        is_frame = bool(tag.wiki_markup) and name in ("table", "tr")
        content = self._rows_or_cells(tag) if is_frame else self.html(tag.contents)
        if _is_caption(tag):
            name, content = "caption", content if tag.attributes else content[1:]
        written = "".join(
            f' {key}="{self._literal(value)}"' for key, value in attributes.items() if key.isalpha()
        )
        return f"<{name}{written}>" + ("" if tag.self_closing else f"{content}</{name}>")

    def _rows_or_cells(self, frame: Any) -> str:
        """A template between cells makes rows, which must not go missing in silence."""
        return "".join(
            f'<tr><td colspan="1000">{self._literal(node)}</td></tr>'
            if isinstance(node, nodes.Template)
            else self._node(node)
            for node in frame.contents.nodes
        )

    def _literal(self, node: object) -> str:
        return escape(" ".join(self._prepared.as_text(str(node)).split()))

    def _note(self, name: str | None, text: str) -> str:
        number = self._numbers.setdefault(name or object(), len(self._numbers) + 1)
        self.notes[number] = self.notes.get(number) or text
        return f'<sup><a href="#note-{number}">[{number}]</a></sup>'


def _is_caption(tag: Any) -> bool:
    """The parser takes `|+` for a cell whose text or attributes start with a plus."""
    if tag.wiki_markup != "|":
        return False
    first = tag.attributes[0] if tag.attributes else tag.contents
    return str(first).startswith("+")


def _text(node: object) -> str:
    return escape(str(node), quote=False)
