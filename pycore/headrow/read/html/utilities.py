"""What customary classes do to a value, by a style sheet that a saved page has usually lost."""

import re
from functools import lru_cache

from .declarations import Declarations

# Those that the screen in `media` is wide enough for, from the narrowest.
_BREAKPOINTS = ("", "sm", "md", "lg", "xl")
_DISPLAYS = r"(?:inline|block|flex|grid|table|contents)[\w-]*"
_BOOTSTRAP = re.compile(rf"d-(?:(sm|md|lg|xl)-)?(none|{_DISPLAYS})")
_TAILWIND = re.compile(rf"(?:(sm|md|lg|xl):)?(hidden|{_DISPLAYS})")
_ALWAYS_HIDDEN = re.compile(
    r"is-hidden|ng-hide|hidden-lg|dropdown-menu"
    # The letters, numbers and bars that a spreadsheet draws around its cells.
    r"|(?:row|column)-headers-background|freezebar-[\w-]+"
)
_SET_APART = re.compile(r"badge|[mp][lrsex]-[1-9]")


@lru_cache(maxsize=4096)
def declarations_of(classes: str) -> Declarations:
    names = classes.split()
    if _hides(names):
        return (("display", "none"),)
    return (("margin-right", "4px"),) if any(map(_SET_APART.fullmatch, names)) else ()


def _hides(names: list[str]) -> bool:
    """Of the classes that set a display, the one for the widest screen counts."""
    found = (_BOOTSTRAP.fullmatch(name) or _TAILWIND.fullmatch(name) for name in names)
    stated = [(_BREAKPOINTS.index(f[1] or ""), f[2] in ("none", "hidden")) for f in found if f]
    return max(stated, default=(0, False))[1] or any(map(_ALWAYS_HIDDEN.fullmatch, names))
