"""The words of a printed page: longer than those of a web page, so that they wrap."""

from collections.abc import Callable
from random import Random

from ...generate.text import MONTHS, UNIT_LINES, Maker, Writer

_SMALL_WORDS = ["of", "and", "the", "for", "in", "to", "with", "per", "de", "und", "&", "on", "net"]
_PERIODS = ["Three Months Ended", "Year ended December 31,", "Fiscal Year", "% Change", "As of"]
_PERIODS += ["Six Months Ended\nJune 30,", "52 Weeks Ended", "For the year\nended 31 March"]
_UNITS = ["(%)", "(kg)", "(n = 24)", "$'000", "(Unaudited)", "%", "EUR m", "(1)", "in €/kWh", "No."]


class Words(Writer):
    def __init__(self, random: Random) -> None:
        super().__init__(random)
        self.script = random.choices(["latin", "han", "hangul"], (16, 4, 1))[0]
        self._case: Callable[[str], str] = str.capitalize
        self.new_habits()

    def new_habits(self) -> None:
        """For the next table."""
        cases: list[Callable[[str], str]] = [
            str.capitalize,
            str.title,
            str.upper,
            str.lower,
            self._some_capitals,
        ]
        self._case = self.random.choices(cases, (9, 4, 2, 0.5, 3))[0]

    def word(self) -> str:
        word = super().word()
        return word[: self.random.randint(2, 3)] if self.script == "han" else word

    def text(self, least: int, most: int, *, prose: bool = False) -> str:
        random, words = self.random, []
        count = random.randint(least, max(least, most))
        for at in range(count):
            word = self.word()
            if self.script == "latin" and 0 < at < count - 1 and random.random() < 0.3:
                word = random.choice(_SMALL_WORDS)
            elif at and random.random() < 0.1:
                word = random.choice(
                    [f"({word})", f"{word},", str(random.randint(2, 2030)), f"{word}-{word[:4]}"]
                )
            words.append(word)
        text = ("" if self.script == "han" else " ").join(words)
        return self._some_capitals(text, 0.08) if prose else self._case(text)

    def _some_capitals(self, text: str, share: float = 0.45) -> str:
        words = enumerate(text.split(" "))
        return " ".join(
            w.capitalize() if not at or self.random.random() < share else w for at, w in words
        )

    def sentences(self, count: int) -> str:
        stop = "。" if self.script == "han" else ". "
        return (stop.join(self.text(6, 20, prose=True) for _ in range(count)) + stop).strip()

    def caption(self) -> str:
        number = self.random.randint(1, 12)
        label = f"表{number} " if self.script == "han" else f"Table {number}. "
        return label + self.text(2, self.random.choice([5, 9, 25]))

    def numbered_heading(self) -> str:
        marks = (
            ["八、", "(二)", "3."] if self.script == "han" else ["2.1 ", "a. ", "4.2\t", "IV.\t"]
        )
        return self.random.choice(["", "", "", *marks]) + self.text(1, 5)

    def unit_line(self) -> str:
        return "單位：千元" if self.script == "han" else self.random.choice(UNIT_LINES)

    def unit(self) -> str:
        return self.random.choice(_UNITS)

    def total(self) -> str:
        word = (
            "合計" if self.script == "han" else self.random.choice(["Total", "TOTAL", "Subtotal"])
        )
        return self.random.choice([word, f"{word} {self.text(1, 4).lower()}", ""])

    def names(self, count: int, *, group: bool = False) -> list[str]:
        """For so many columns, or groups of columns, side by side."""
        random, year = self.random, self.random.randint(1995, 2024)
        month, most = random.choice(MONTHS), random.choice([1, 2, 2, 3, 4, 7])
        ways: list[tuple[float, list[str]]] = [
            (3, [str(year - at) for at in range(count)]),
            (1, [f"{month} 30,{random.choice([' ', chr(10)])}{year - at}" for at in range(count)]),
            (0.4, [f"{at * 5 + 15}-{at * 5 + 19}" for at in range(count)]),
            (0.4, [str((at + 1) * (1 + year % 2 * 9)) for at in range(count)]),
            (
                8 if self.script == "han" else 0,
                [f"{year - 1911}年{at + 1}月31日" for at in range(count)],
            ),
            (0.4, [f"{(year % 20 + at * (1 + year % 5)) / 10:.1f}" for at in range(count)]),
            (0.4, [f"{at + 1}/30/{year}" for at in range(count)]),
            (
                0.6,
                [
                    random.choice(["N", "%", "Q1", "Min", "Max", "SE", "95% CI"])
                    for _ in range(count)
                ],
            ),
            (2 * group, [random.choice(_PERIODS) for _ in range(count)]),
            (2 * (not group), [self.word()[: random.randint(2, 4)].title() for _ in range(count)]),
            (9, [self.text(1, most) for _ in range(count)]),
            (3, [self.heading() for _ in range(count)]),
        ]
        return random.choices([way for _, way in ways], [weight for weight, _ in ways])[0]

    def figures(self) -> Maker:
        """Numbers as statements and statistics print them."""
        random = self.random
        plain = self.column(
            random.choice(["whole", "whole", "decimal", "small", "percent", "money"])
        )
        signs = random.choice([0, 0, 0.1, 0.3])
        shape = random.choices(
            ["{}", "{} ({})", "{} ± {}", "{} - {}", "{} %", "{} €", "{}  %", "{}  ({})"],
            (30, 2, 1, 1, 1, 1, 0.7, 0.3),
        )[0]
        spaced = random.random() < 0.07
        if random.random() < 0.07:
            marks = random.choice([["+", "-", "++", "w"], ["○", "×"], ["X", "X", "Y", "N"]])
            return lambda: random.choice(marks)

        def make() -> str:
            text = shape.format(plain(), random.randint(1, 99))
            text = text.replace(",", " ") if spaced else text
            odd = random.choice([f"({text})", f"-{text}", "—", "-", "n/a", "0", "*"])
            return odd if random.random() < signs else text

        return make

    def texts(self, *, long: bool) -> Maker:
        random = self.random
        most = random.choice([4, 6, 9, 14, 30] if long else [1, 2, 3, 4])
        marker = random.choice(["•", "-", "{}.", "({})"])
        code = self.column(random.choice(["code", "date", "whole", "identifier"]))
        ways: list[tuple[float, Maker]] = [
            (8, lambda: self.text(1, random.choice([most // 2 + 1, most]))),
            (long * 2, lambda: self.sentences(1)),
            (long, lambda: self.text(1, 3) + random.choice(["", f"\n{code()}", f"\n{code()}"])),
            (long, lambda: self.text(1, 3) + random.choice(["", f"\n({self.text(1, 3)})"])),
            (long / 2, lambda: "\n".join(self.text(1, 3) for _ in range(random.randint(1, 3)))),
            (long / 2, lambda: self._list(marker, most)),
            (long / 2, lambda: f"{random.randint(1, 999)} {self.text(2, 5)}, {code()}"),
        ]
        return random.choices([way for _, way in ways], [weight for weight, _ in ways])[0]

    def _list(self, marker: str, most: int) -> str:
        """A tab sets each marker off."""
        count = self.random.randint(1, 5)
        return "\n".join(f"{marker.format(at + 1)}\t{self.text(2, most)}" for at in range(count))
