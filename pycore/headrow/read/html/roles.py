"""ARIA's roles, and the parts that a table owns though they stand outside it."""

from .parser import Document
from .tree import Tag

_WRITTEN_ROLES = """
alert alertdialog application article banner blockquote button caption cell checkbox code
columngroup columnheader combobox complementary contentinfo definition deletion dialog directory
document emphasis feed figure form generic grid gridcell group heading img insertion link list
listbox listitem log main marquee math menu menubar menuitem menuitemcheckbox menuitemradio meter
navigation none note option paragraph presentation progressbar radio radiogroup region row rowgroup
rowheader scrollbar search searchbox separator slider spinbutton status strong subscript
superscript switch tab table tablist tabpanel term textbox time timer toolbar tooltip tree treegrid
treeitem
"""
_ROLES = frozenset(_WRITTEN_ROLES.split())
TABLE_ROLES = frozenset({"table", "grid", "treegrid"})
_ROWS = frozenset({"rowgroup", "row"})


def role_of(tag: Tag) -> str:
    """Of several, the first that ARIA knows."""
    if "role" not in tag.attributes:
        return ""
    return next((role for role in tag.attributes["role"].lower().split() if role in _ROLES), "")


def move_to_owners(document: Document) -> None:
    owners = [tag for tag in document.tags if "aria-owns" in tag.attributes]
    tags = document.tags[::-1] if owners else ()
    by_id = {(document.scopes.get(tag), tag.get("id")): tag for tag in tags}
    new_homes: dict[Tag, Tag] = {}
    old_homes: set[Tag] = set()
    for owner in owners:
        for name in owner.attributes["aria-owns"].split():
            part = by_id.get((document.scopes.get(owner), name))
            if part and part.parent and part not in new_homes and _may_own(owner, part):
                old_homes.add(part.parent)
                new_homes[part] = part.parent = owner
    for home in old_homes:
        home.childNodes = [child for child in home.childNodes if child not in new_homes]
    for part, owner in new_homes.items():
        owner.appendChild(part)


def _may_own(owner: Tag, part: Tag) -> bool:
    role = role_of(owner)
    if role == "row" and role_of(part) in _ROWS:
        return False  # the rows below it in a tree, which are no cells of it
    return role in TABLE_ROLES | _ROWS and part is not owner and part not in owner.ancestors()
