"""Why a row has its role, in words: the plainest evidence that the row shows for it."""

from ...model import Message
from ...text.captions import starts_like_note
from . import header_rules
from .line import FIGURES, Line
from .lines import Lines
from .scattered import scattered_kind

BLANK = Message("roleBlank", "It is empty.")
NOTHING_FOLLOWS = Message("roleNothingFollows", "It only says that the table ends here.")
DATA = Message("roleData", "It is like the other rows of the body.")
CARD = Message("roleCard", "It is one of the cards of a list.")
CARD_LABELS = Message("roleCardLabels", "It holds the labels that each card repeats.")
CHOSEN = Message("roleChosen", "You chose this role.")
ABOVE_CHOSEN = Message("roleAboveChosen", "It stands above the header that you chose.")
REPEAT = Message("roleRepeat", "It repeats the header.")
UNIT_LINE = Message("roleUnitLine", "It gives the unit of the table's figures.")
UNITS = Message("roleUnits", "It gives the units of the columns.")
RENAMED_HEADER = Message("roleRenamedHeader", "It repeats the header under a name of its own.")
SECOND_HEADER = Message("roleSecondHeader", "It is marked as a header for the rows below it.")
LIKE_HEADER = Message("roleLikeHeader", "It nearly repeats the header, but has a name of its own.")
FIRST_SECTION = Message("roleFirstSection", "It names the first rows as the later sections do.")
NUMBERED_SECTION = Message(
    "roleNumberedSection", "It has only a name, and is numbered unlike the rows below it."
)
HEADING = Message("roleHeading", "It has a name but no values, and heads the rows below it.")
RULE = Message("roleRule", "Its dashes draw a line under the header.")
TYPED_RULE = Message("roleTypedRule", "Its dashes only draw a line.")
DESCRIPTION = Message("roleDescription", "It is a paragraph about the row above it.")
NOTE_WORDING = Message("roleNoteWording", "It is below the data, and begins like a note.")
NOTE = Message("roleNote", "It is a line of text below the data.")
SPANNED = Message("roleSpanned", "The header's cells reach through it.")

_FIRST_DATA = Message("roleFirstData", "It is like the rows below it, so there is no header.")
_SPARSE_DATA = Message("roleSparseData", "It has few cells, but does not stand out as a heading.")
_TITLE_ACROSS = Message("roleTitleAcross", "It is one cell across the top of the table.")
_TITLE = Message("roleTitle", "It is a line of text above the columns.")
_MARKED = Message("roleHeaderMarked", "The page marks it as a header.")
_GROUPS = Message("roleHeaderGroups", "Its cells group the columns below them.")
_PERIODS = Message("roleHeaderPeriods", "Its years or dates name the columns.")
_OVER_FIGURES = Message("roleHeaderOverFigures", "It has words above columns of figures.")
_STYLED = Message("roleHeaderStyled", "It is at the top, and bold where the body is not.")
_HEADER = Message("roleHeader", "It is at the top, and reads as names for the columns.")
_SECTION_ACROSS = Message("roleSectionAcross", "It is one cell across the table, above its rows.")
_SECTION_MIDDLE = Message("roleSectionMiddle", "Its one cell stands out in the middle of the row.")
_SECTION_FIRST = Message("roleSectionFirst", "Only its first cell is filled, and it stands out.")
_SECTION = Message("roleSection", "It is a label with no values, above rows that have them.")

_SCATTERED = {
    "single-cell": _SECTION_ACROSS,
    "middle": _SECTION_MIDDLE,
    "first-cell": _SECTION_FIRST,
    None: _SECTION,
}


def reason_for(role: str, line: Line, lines: Lines) -> Message:
    match role:
        case "title":
            return _TITLE_ACROSS if header_rules.is_title_row(line) else _TITLE
        case "header":
            return _header_reason(line, lines)
        case "section":
            return _SCATTERED[scattered_kind(line, lines)]
        case "note":
            return NOTE_WORDING if starts_like_note(line.cells[0].text) else NOTE
    if line.is_lone and lines.width > 1:
        return _SPARSE_DATA
    return DATA if line.place else _FIRST_DATA


def _header_reason(line: Line, lines: Lines) -> Message:
    last = line.cells[-1]
    if last.style.header or lines.is_in_thead(line):
        return _MARKED
    if any(cell.columns > 1 for cell in line.cells):
        return _GROUPS
    if line.kinds[-1] in ("year", "date"):
        return _PERIODS
    if lines.body.figure_columns and not any(kind in FIGURES for kind in line.kinds):
        return _OVER_FIGURES
    return _STYLED if last.style.bold and lines.body.bold_values < 0.5 else _HEADER
