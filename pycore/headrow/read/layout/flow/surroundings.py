"""What the paragraphs before and after a table say about it."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from ....model import Context, Note
from ....text.captions import CAPTION, CONTINUED, NOTE, key_of
from ....text.joining import joined
from ....text.units import is_unit_line, unit_phrase
from ..paragraphs import Paragraph
from ..reading import Item, PageTable
from .titles import TITLE_GAP, centred_title, is_listed, lead_in, name_above, stands_out

# How many paragraphs are kept on each side. Notes come on top of these.
_BEFORE = 4
_AFTER = 2
_REFERENCES = 5
# Notes are set smaller than this share of their table's type.
_SMALLER = 0.97

_MENTION = re.compile(rf"(?:{CAPTION.pattern})(?:[-.–]?\d+)*", re.IGNORECASE)
_VERB = re.compile(r" (?!continued)[a-z]+\b|[所為为中]")  # "Table 3 shows" starts a sentence
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z])|(?<=[。！？])")


def label_of(caption: str) -> str:
    """Such as "table3.1"; empty if the text does not start with one."""
    found = _MENTION.match(CONTINUED.sub("", caption, 1))
    return "".join(found[0].lower().split()) if found else ""


def is_caption(paragraph: Paragraph) -> bool:
    found = _MENTION.match(paragraph.text)
    return found is not None and not _VERB.match(paragraph.text, found.end())


def caption_below(table: PageTable, before: Sequence[Paragraph], following: Sequence[Item]) -> str:
    """A caption under a table is its own if it has none above and nothing else is nearer."""
    if any(map(is_caption, before[-_BEFORE:])) or not following:
        return ""
    caption = following[0]
    gaps = [below.top - above.bottom for above, below in pairwise([table, *following])]
    if isinstance(caption, Paragraph) and is_caption(caption):
        return caption.text if gaps[0] == min(gaps) and gaps[0] < TITLE_GAP * caption.size else ""
    return ""


def is_note(paragraph: Paragraph, table: PageTable) -> bool:
    marked = paragraph.mark or NOTE.match(paragraph.text) or CONTINUED.search(paragraph.text)
    return not is_caption(paragraph) and (bool(marked) or paragraph.size < _SMALLER * table.size)


def mentions_in(paragraphs: Iterable[Paragraph]) -> dict[str, list[str]]:
    """The sentences that name each table's label."""
    mentions: dict[str, list[str]] = {}
    for paragraph in paragraphs:
        if _MENTION.search(paragraph.text) and not is_caption(paragraph):
            for sentence in _SENTENCE_END.split(paragraph.text):
                for label in {label_of(found) for found in _MENTION.findall(sentence)}:
                    mentions.setdefault(label, []).append(sentence)
    return {label: sentences[:_REFERENCES] for label, sentences in mentions.items()}


def with_text_before(
    context: Context, table: PageTable, before: Sequence[Paragraph], page: Sequence[Item]
) -> Context:
    """`before` goes back to the last table."""
    # A heading that states the table's unit is its caption too.
    known = {text for text in (context.document_title, *context.headings) if not unit_phrase(text)}
    near = before[-_BEFORE:]
    texts = [paragraph.text for paragraph in near]
    labelled = [at for at, paragraph in enumerate(near) if is_caption(paragraph)]
    title = centred_title(table, before)
    own = name_above(table, page)
    if own and own.text != title:
        # A centred title yields only to a heading of the list under it.
        rivals = [line for line in before if line.text == title and stands_out(line, table)]
        wins = all(is_listed(own) and line.top < own.top for line in rivals)
        own, title = (own, "") if wins else (None, title)
    if labelled:
        label, *following = texts[labelled[-1] :]
        # A label on a line of its own is followed by the title.
        is_bare = key_of(label_of(label)) == key_of(label)
        name = [title] if title in following else following[:1]
        caption = [text for text in (label, *name[:is_bare]) if not is_unit_line(text)]
    else:
        caption = [title] if title not in known else []
    rest = tuple(text for text in texts if text not in known and text not in caption)
    lead = lead_in(table, before) if known.isdisjoint(texts) else ""
    lead = title if title and title == context.document_title else lead
    return context._replace(caption=joined(*caption), before=rest, lead=own.text if own else lead)


def with_text_after(context: Context, table: PageTable, after: Sequence[Paragraph]) -> Context:
    """`after` goes on to the next heading or table, or to the end of the page."""
    texts: list[str] = []
    others = 0
    for paragraph in after:
        others += not is_note(paragraph, table)
        if others > _AFTER or is_caption(paragraph):
            break
        if not CONTINUED.fullmatch(paragraph.text):
            texts.append(joined(paragraph.mark, paragraph.text))
    return context._replace(after=tuple(texts))


def footnotes_of(table: PageTable, paragraphs: Sequence[Paragraph]) -> tuple[Note, ...]:
    marks = {mark for row in table.grid.rows for cell in row.marks.values() for mark in cell.notes}
    notes = {
        p.mark: Note(p.mark, p.text)
        for p in reversed(paragraphs)
        if p.mark in marks and p.top > table.top
    }
    return tuple(reversed(notes.values()))
