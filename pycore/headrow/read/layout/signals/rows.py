"""Whether a line starts a row or goes on with wrapped text, where no rule says."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from ....learned import Signals
from ....text.totals import label_of
from ..geometry import centre, middle, width
from ..lines import Phrase
from ..structure.columns import Columns, Entry
from . import ABSENT, FLUSH, named, only, share, typical
from .labels import Labels
from .spaces import Space
from .texts import first_word_width, type_of, wording_of

# A cell's last text is looked for this many lines up: those of other cells may come between.
_LINES_UP = 3
_OF_NEIGHBOUR = ("filled", "label", "values", "key", "midway", "bold", "pattern")
_OF_LABEL = (
    *("midway", "open", "colon", "bracket", "item", "room", "indent", "bolder", "pitch"),
    *("free", "widest"),
)


def _crowding(entries: Sequence[Entry]) -> Signals:
    """How many lines and figures the columns have between two rules."""
    lines = Counter(column for entry in entries for column in entry.cells).values()
    figures = Counter(
        column
        for entry in entries
        for column, text in entry.cells.items()
        if wording_of(text.text).value
    )
    most = max(figures.values(), default=0)
    return {
        "band.most_in_column": max(lines),
        "band.full_columns": share([count > 1 for count in lines]),
        "band.figures": most,
        "band.columns_in_step": len([count for count in lines if count == most > 1]),
        "band.lone_figures": share([count == 1 for count in figures.values()]),
    }


def _is_next(upper: str, lower: str) -> bool:
    return upper.isdecimal() and len(upper) < 9 and lower.lstrip("0") == str(int(upper) + 1)


class RowSignals:
    """Of a table's body. `bands` gives for each line how many rules across the table lie above."""

    def __init__(
        self,
        entries: Sequence[Entry],
        spaces: Sequence[Space],
        bands: Sequence[int],
        columns: Columns,
    ) -> None:
        self._entries, self._spaces, self._bands, self._columns = entries, spaces, bands, columns
        texts: list[list[Phrase]] = [[] for _ in range(columns.count)]
        for entry in entries:
            for at, text in entry.cells.items():
                texts[at].append(text)
        words = [[wording_of(text.text) for text in column] for column in texts]
        self._numeric = [share([one.numeric for one in column]) for column in words]
        self._midway = [share([one.midway for one in column]) for column in words]
        self._shapes = [Counter(one.shape for one in column) for column in words]
        self._widest = [
            min(max(map(width, column), default=0), right.high - left.low)
            for column, (left, right) in zip(texts, pairwise(columns.edges), strict=True)
        ]
        # The column that is likeliest to have one line in every row: short texts, and many.
        self._key = max(
            range(columns.count),
            key=lambda at: sum([1 / (1 if w.value else w.words + 1 + w.midway) for w in words[at]]),
        )
        self._keyed = [at for at, entry in enumerate(entries) if self._key in entry.cells]
        self._patterns = Counter(frozenset(entry.cells) for entry in entries)
        self._own = [self._line(entry) for entry in entries]
        self._pitches = sorted(space.pitch for space in spaces[1:-1])
        self._in_band = Counter(bands)
        self._keys_in_band = Counter(bands[at] for at in self._keyed)
        self._labels_in_band = Counter(
            b for b, e in zip(bands, entries, strict=True) if 0 in e.cells
        )
        self._columns_in_band = {
            band: _crowding([entry for _, entry in own])
            for band, own in groupby(zip(bands, entries, strict=True), lambda pair: pair[0])
        }
        widest = sorted(self._widest_pitch(a, b) for a, b in pairwise(self._keyed))
        self._row_pitch = widest[len(widest) // 4] if widest else self._pitches[-1]
        self._table = self._of_table()
        worded = next((at for at, one in enumerate(self._numeric) if 0 <= one < 0.5), 0)
        self._labels = Labels(entries, spaces, worded, self._keyed)

    def above(self, at: int) -> Signals:
        """Of the space above a line after the first."""
        own, pitches, band, keyed = self._own, self._pitches, self._bands[at], self._keyed
        space, entry, upper = self._spaces[at], self._entries[at], self._entries[at - 1]
        pitch = space.pitch
        after = bisect_left(keyed, at)
        last_key = keyed[after - 1] if after else None
        next_key = keyed[after] if after < len(keyed) else None
        wraps = {column: one for column in entry.cells if (one := self._wrap(at, column))}
        found = wraps.values()
        following = self._entries[at + 1].cells.get(0) if at + 1 < len(own) else None
        return named(
            upper=own[at - 1],
            lower=own[at],
            before=only(own[at - 2] if at > 1 else {}, _OF_NEIGHBOUR),
            after=only(own[at + 1] if at + 1 < len(own) else {}, _OF_NEIGHBOUR),
            label=only(wraps.get(0, {}), _OF_LABEL),
            second=only(wraps.get(1, {}), _OF_LABEL),
            table=self._table,
            labels=self._labels.above(at),
        ) | {
            "pitch": pitch,
            "gap": space.gap,
            "step": space.step,
            "step_before": self._spaces[at - 1].step,
            "step_after": self._spaces[at + 1].step,
            "over_least": pitch - pitches[0],
            "over_median": pitch - pitches[len(pitches) // 2],
            "over_quartile": pitch - pitches[len(pitches) * 3 // 4],
            "over_rows": pitch - self._row_pitch,
            "over_before": pitch - self._spaces[at - 1].pitch,
            "over_after": pitch - self._spaces[at + 1].pitch,
            "under_widest_between_keys": ABSENT
            if last_key is None or next_key is None
            else self._widest_pitch(last_key, next_key) - pitch,
            "since_key": ABSENT if last_key is None else at - last_key,
            "until_key": ABSENT if next_key is None else next_key - at,
            "key_above_in_band": last_key is not None and self._bands[last_key] == band,
            "key_below_in_band": next_key is not None and self._bands[next_key] == band,
            "size": entry.line.size / upper.line.size,
            "shared": len(entry.cells.keys() & upper.cells.keys()) / len(entry.cells),
            "shared_of_upper": len(entry.cells.keys() & upper.cells.keys()) / len(upper.cells),
            "wraps": len(wraps) / len(entry.cells),
            "least_cell_pitch": min([one["pitch"] for one in found], default=ABSENT),
            "most_cell_pitch": max([one["pitch"] for one in found], default=ABSENT),
            "least_room": min([one["room"] for one in found], default=ABSENT),
            "most_room": max([one["room"] for one in found], default=ABSENT),
            "least_free": min([one["free"] for one in found], default=ABSENT),
            "least_space": min([one["space"] for one in found], default=ABSENT),
            "least_words": min([one["words"] for one in found], default=ABSENT),
            "stacked_alike": sum([one["same_shape"] and not one["midway"] for one in found]),
            "stacked_values": sum([one["values"] for one in found]),
            "stacked_forms": sum([one["same_form"] for one in found]),
            "stacked_like_values": sum([one["values"] and one["same_form"] for one in found]),
            "ended": sum([one["ended"] for one in found]),
            "broken_off": sum([one["broken_off"] for one in found]),
            "new_values": own[at]["values"] - sum([one["values"] for one in found]),
            "same_columns": entry.cells.keys() == upper.cells.keys(),
            "total": own[at]["values"] > 0 and label_of(entry.line.phrases[0].text) is not None,
            **{
                f"cells.{name}": share([one[name] for one in found])
                for name in ("midway", "open", "stop", "bracket", "item", "bolder", "drawn_next")
            },
            **{
                f"cells.{name}": share([one[name] for one in found])
                for name in ("same_shape", "same_text", "usual_shape", "flush", "values")
            },
            **{
                f"cells.{name}": share([one[name] for one in found])
                for name in ("same_type", "same_start", "ended", "broken_off")
            },
            "label.next_indent": (following.left - entry.cells[0].left) / following.size
            if following and 0 in entry.cells
            else ABSENT,
            "band.place": at - bisect_left(self._bands, band),
            "band.left": bisect_left(self._bands, band + 1) - at,
            **self._columns_in_band[band],
            "band.lines": self._in_band[band],
            "band.share": self._in_band[band] / len(own),
            "band.keys": self._keys_in_band[band],
            "band.labels": self._labels_in_band[band],
        }

    def _widest_pitch(self, first: int, last: int) -> float:
        return max([space.pitch for space in self._spaces[max(first, last - 20) + 1 : last + 1]])

    def _line(self, entry: Entry) -> Signals:
        cells = entry.cells
        words = [wording_of(text.text) for text in cells.values()]
        first = entry.line.phrases[0]
        start, end = self._columns.reach(first)
        return {
            "filled": len(cells) / self._columns.count,
            "texts": len(cells),
            "label": 0 in cells,
            "key": self._key in cells,
            "values": sum(
                [w.numeric and self._numeric[at] > 0.5 for at, w in zip(cells, words, strict=True)]
            ),
            "midway": sum([one.midway for one in words]) / len(words),
            "bold": first.bold,
            "italic": first.runs[0].italic,
            "capitals": words[0].capitals,
            "cjk": words[0].cjk,
            "colon": words[0].colon,
            "words": words[0].words,
            "reach": end - start,
            "indent": (first.left - self._columns.edges[start].high) / first.size,
            "pattern": self._patterns[frozenset(cells)] / len(self._entries),
        }

    def _wrap(self, at: int, column: int) -> Signals:
        """How a text stands to the last one above it in its column, if there is one."""
        text = self._entries[at].cells[column]
        for up in range(at - 1, max(at - _LINES_UP, 0) - 1, -1):
            if self._bands[up] == self._bands[at] and (
                above := self._entries[up].cells.get(column)
            ):
                break
        else:
            return {}
        old, new, em = wording_of(above.text), wording_of(text.text), text.size
        first_word = first_word_width(text)
        left, right = self._columns.edges[column : column + 2]
        offsets = text.left - above.left, text.right - above.right, centre(text) - centre(above)
        room = (self._widest[column] - width(above) - first_word) / em
        goes_on = old.open or (new.midway and self._midway[column] < 0.7)
        return {
            "pitch": (middle(text) - middle(above)) / em,
            "room": room,
            "ended": room > 1 and not goes_on,
            "broken_off": room <= 1 and goes_on,
            "same_type": type_of(above) == type_of(text),
            "same_form": old.form == new.form and "9" in new.form,
            "same_start": above.text[:2] == text.text[:2],
            "space": (right.low - left.high - width(above) - first_word) / em,
            "free": (right.high - above.right - first_word) / em,
            "widest": self._widest[column] / em,
            "indent": offsets[0] / em,
            "flush": min(map(abs, offsets)) < FLUSH * em,
            "midway": new.midway * (1 - self._midway[column]),
            "open": old.open,
            "colon": old.colon,
            "stop": old.stop,
            "words": old.words,
            "bracket": new.bracket,
            "item": new.item or new.marker,
            "bolder": text.bold - above.bold,
            "values": old.value and new.value,
            "same_shape": old.shape == new.shape,
            "same_text": above.text == text.text,
            "usual_shape": self._shapes[column][new.shape] / self._shapes[column].total(),
            "drawn_next": text.runs[0].order == above.runs[-1].order + 1,
        }

    def _of_table(self) -> Signals:
        own, keyed, pitches = self._own, self._keyed, self._pitches
        others = [one for one in own if not one["key"]]
        inner = self._spaces[1:-1]
        labels = [entry.cells[0].text.strip("().") for entry in self._entries if 0 in entry.cells]
        return {
            "numbered": share([_is_next(*pair) for pair in pairwise(labels)]),
            "filled": share([one["filled"] for one in own]),
            "labelled": len(labels) / len(own),
            "lines": len(own),
            "columns": self._columns.count,
            "ruled": self._columns.ruled,
            "bands": len(self._in_band),
            "band_lines": typical(list(self._in_band.values())),
            "bands_with_one_key": share([self._keys_in_band[b] == 1 for b in self._in_band]),
            "keyed": len(keyed) / len(own),
            "key_is_label": self._key == 0,
            "key_numeric": self._numeric[self._key],
            "starts_with_key": own[0]["key"],
            "ends_with_key": own[-1]["key"],
            "keys_labelled": share([own[at]["label"] for at in keyed]),
            "keys_midway": share([own[at]["midway"] > 0 for at in keyed]),
            "others_midway": share([one["midway"] > 0 for one in others]),
            "others_labelled": share([one["label"] for one in others]),
            "staggered": share([pitch < 0.9 for pitch in pitches]),
            "pitch_spread": pitches[len(pitches) * 9 // 10] - pitches[len(pitches) // 10],
            "drawn_by_line": share([space.step > 0 for space in inner]),
        }
