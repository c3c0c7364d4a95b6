"""Made-up words and values, with the shapes that real ones have."""

from collections.abc import Callable
from random import Random

from headrow.text.column_names import COLUMN_WORDS

_SYLLABLES = {
    "latin": [c + v for c in "bcdfghklmnprstv" for v in ("a", "e", "i", "o", "u", "er", "an")],
    "han": list("山川田中本木水火金土日月東西南北市区公司海電工業品学生産地方光明新高"),
    "hangul": list("가나다라마바사아자차카타파하강남동서전기산업화학성수"),
}
_COLUMN_WORDS = {
    "latin": sorted(word for word in COLUMN_WORDS if word.isascii()),
    "han": ["名称", "日期", "类型", "金额", "数量", "備考", "項目", "地址", "区分"],
    "hangul": ["이름", "구분", "번호", "순위", "날짜", "내용", "비고", "금액"],
}
MONTHS = ["January", "March", "April", "June", "July", "September", "October", "December"]
UNIT_LINES = ["(in millions)", "(In thousands, except per share data)", "(Unaudited)", "$'000"]

Maker = Callable[[], str]

TEXT_KINDS = ("name", "word", "category", "sentence", "code", "identifier", "yes_no", "phrase")
FIGURE_KINDS = ("whole", "small", "decimal", "money", "percent", "year", "date", "score", "measure")


class Writer:
    """Writes one table, in one script."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.script = random.choices(list(_SYLLABLES), (8, 1, 1))[0]
        self._known_headings = random.choice([0.0, 0.3, 0.6, 0.9])
        self._heading_words = random.choice([1, 1, 1, 2, 2, 3, 5])
        self._heading_case = random.choices([str.capitalize, str.upper, str.lower], (8, 1, 1))[0]

    def word(self) -> str:
        return "".join(self.random.choices(_SYLLABLES[self.script], k=self.random.randint(2, 4)))

    def phrase(self, least: int = 1, most: int = 4) -> str:
        words = [self.word() for _ in range(self.random.randint(least, most))]
        return ("" if self.script == "han" else " ").join(words).capitalize()

    def heading(self) -> str:
        if self.random.random() < self._known_headings:
            known = self.random.choice(_COLUMN_WORDS[self.script])
            text = known if self.random.random() < 0.7 else f"{self.word()} {known}"
        else:
            text = self.phrase(1, self._heading_words)
        return self._heading_case(text)

    def title(self) -> str:
        number = self.random.choice(["", "", "", "Table 3. ", "2019 ", "v t e "])
        return number + self.phrase(1, self.random.choice([2, 4, 9]))

    def note(self) -> str:
        start = self.random.choice(["Source: ", "Note: ", "* ", "(1) ", "※ ", "ND = ", "", "", ""])
        return start + self.phrase(2, 14) + self.random.choice([".", ""])

    def date(self) -> str:
        day, year = self.random.randint(1, 28), self.random.randint(1990, 2025)
        return f"{self.random.choice(MONTHS)} {day}, {year}"

    def column(self, kind: str) -> Maker:
        """Makes the values of one column, which resemble one another."""
        random, between = self.random, self.random.randint
        size, places = 10 ** between(2, 7), between(1, 3)
        choices = [self.phrase(1, 2) for _ in range(between(2, 5))]
        unit, stem = random.choice(["kg", "km", "mm", "GB", "min"]), self.word()[:2].upper()
        dates: list[Maker] = [
            self.date,
            lambda: f"{between(1990, 2025)}-{between(1, 12):02}-{between(1, 28):02}",
            lambda: f"{between(1, 28)}/{between(1, 12)}/{between(1990, 2025)}",
        ]
        makers: dict[str, Maker] = {
            "name": lambda: self.phrase(2, 2).title(),
            "word": lambda: self.phrase(1, 1),
            "phrase": self.phrase,
            "category": lambda: random.choice(choices),
            "sentence": lambda: self.phrase(3, 16) + ".",
            "code": lambda: f"{stem}-{between(1, size)}",
            "identifier": lambda: f"{self.word()}{random.choice(['', '_', '.'])}{self.word()}",
            "yes_no": lambda: random.choice(["Yes", "No"]),
            "whole": lambda: f"{between(size // 20, size):,}",
            "small": lambda: str(between(0, 12)),
            "decimal": lambda: f"{random.uniform(-5, 100):.{places}f}",
            "money": lambda: f"${between(1, size):,}",
            "percent": lambda: f"{random.uniform(0, 100):.1f}%",
            "year": lambda: str(between(1950, 2025)),
            "date": random.choice(dates),
            "score": lambda: f"{between(0, 40)}{'–:'[places % 2]}{between(10, 40)}",
            "measure": lambda: f"{between(1, 900)} {unit}",
        }
        return makers[kind]
