"""The reasons for a join or a split at a break."""

from ...model import Message

# Why a table goes on after a break,
CHOSEN = Message("joinChosen", "It goes on from the table before, as you said.")
NOTHING_BETWEEN = Message("joinDirect", "It goes on from the table before: nothing stands between.")
SAID = Message("joinSaid", "It goes on from the table before: the page says so.")
NO_HEADER = Message(
    "joinNoHeader", "It goes on from the table before: it has no header of its own."
)
SAME_HEADER = Message("joinSameHeader", "It goes on from the table before: it repeats the header.")
COUNTS_ON = Message("joinCounts", "It goes on from the table before: its rows are numbered on.")
UNDER_SUBHEADING = Message(
    "joinSubheading",
    "It goes on from the table before: it has no header, and at most a section's name above it.",
)
# and why it does not.
PARTED = Message("splitChosen", "It is a new table, as you said.")
TEXT_BETWEEN = Message("splitText", "It is a new table: a title or other text stands before it.")
OTHER_COLUMNS = Message("splitColumns", "It is a new table: its columns differ from those before.")
SAME_ROWS = Message("splitRows", "It is a new table: it has the same rows as the one before.")
OWN_HEADER = Message("splitHeader", "It is a new table: it has a title or a header of its own.")
