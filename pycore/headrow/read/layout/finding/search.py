"""What has been found on a page so far, and which of its text is left."""

from ....model import Box
from ..charts import Curves, axis_labels
from ..geometry import Index, encloses, padded
from ..judging import Judge
from ..page import Page, Run
from ..rules import SNAP, Ruling
from ..signals.parts import Part
from ..structure.laying_out import lay_out
from ..structure.layout import Layout
from .standing import is_table


class Search:
    """Each part that passes for a table takes its text off the page."""

    def __init__(self, page: Page, judge: Judge) -> None:
        self.ruling, self.curves, self.judge = Ruling(page), Curves(page), judge
        self._page = page.box
        self.runs = Index(run._replace(order=at) for at, run in enumerate(page.runs))
        self.turned = [run for run in self.runs.items if run.turns]
        self.taken: set[Run] = set()
        self.scales = axis_labels([run for run in self.runs.items if not run.turns], self.ruling)
        self.parts: dict[Part, bool] = {}  # with whether it passes

    def free(self, area: Box | None = None) -> list[Run]:
        runs = self.runs.inside(area) if area else self.runs.items
        return [run for run in runs if run not in self.taken and run not in self.scales]

    def laid_out(self, area: Box) -> Layout | None:
        runs = self.free(area)
        if 2 * sum(bool(run.turns) for run in runs) > len(runs):
            return None  # it is read once the page has been turned its way
        return lay_out(area, runs, self.ruling.without(self._grids_within(area)), self.judge)

    def _grids_within(self, area: Box) -> list[Box]:
        """Those that stand in its cells and have been read, so that their rules part nothing."""
        inner = padded(area, -SNAP)
        grids = (part for part in self.parts if part.framed and encloses(inner, part.box))
        return [grid.box for grid in grids if self.taken.issuperset(grid.layout.runs)]

    def add(self, layout: Layout | None, *, framed: bool, is_faint: bool = False) -> Part | None:
        if not layout or len(layout.columns) < 3:
            return None
        part = Part(layout, framed=framed)
        self.parts[part] = passes = not is_faint and is_table(
            part, self.runs, self._page, self.ruling, self.curves, self.judge
        )
        self.taken.update(layout.runs if passes else ())
        return part

    def instead_of(self, part: Part, layout: Layout | None) -> Part:
        """For a table that has grown, and so need not be judged again."""
        grown = Part(layout, framed=part.framed) if layout else part
        self.parts[grown] = True
        self.taken.update(grown.layout.runs)
        return grown
