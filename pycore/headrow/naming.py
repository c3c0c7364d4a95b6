"""Names that differ from one another, for columns, sheets and files."""

from collections.abc import Iterable
from hashlib import blake2b


class Names:
    """Hands out names that differ from one another, ignoring case."""

    def __init__(
        self, taken: Iterable[str] = (), longest: int | None = None, numbering: str = " ({})"
    ) -> None:
        self._taken = {name.casefold() for name in taken}
        self._longest = longest
        self._numbering = numbering
        self._last_number: dict[str, int] = {}

    def claim(self, wanted: str) -> str:
        name = self._fit(wanted, "")
        key = name.casefold()
        while name.casefold() in self._taken:
            number = self._last_number[key] = self._last_number.get(key, 1) + 1
            name = self._fit(wanted, self._numbering.format(number))
        self._taken.add(name.casefold())
        return name

    def _fit(self, name: str, suffix: str) -> str:
        if self._longest is None:
            return name + suffix
        return cut(name, self._longest - len(suffix)).rstrip("' ") + suffix


def cut(text: str, length: int) -> str:
    """At most `length` UTF-16 units, which is how Excel counts, and never half a character."""
    return text[:length].encode("utf-16-le", "replace")[: 2 * length].decode("utf-16-le", "ignore")


def free_names(wanted: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    return list(map(Names(taken).claim, wanted))


def loosely(text: str) -> str:
    """For a search that ignores case and spacing."""
    return " ".join(text.casefold().split())


def digest(text: str) -> str:
    """A short name for a text, which does not give the text away."""
    return blake2b(text.encode(errors="surrogatepass"), digest_size=12).hexdigest()
