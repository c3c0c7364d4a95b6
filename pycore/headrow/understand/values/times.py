"""Figures with a colon or a dot: times of day, durations, or neither."""

from ...text.vocabulary import Vocabulary, word_set
from .header_words import ACCOUNTS
from .profile import Profile

# People plan in steps of so many minutes, while measured figures end in any digit.
PLANNED_MINUTES = 5

_TIME_OF_DAY = Vocabulary("""
    opens closes starts ends begins depart* dep arriv* arr kickoff kick-off sunrise sunset o'clock
    uhr uhrzeit abfahrt ankunft anpfiff départ horaire* salida llegada horario* partenza orario
    vertrek aankomst klo kl klokken godz* odjazd 時刻 时刻 시각 開演 發車 发车 출발 도착
""")
_TIME = Vocabulary("""
    time times open opening close closing start end from to until when zeit beginn ende von bis
    heure début fin hora inicio início ora inizio tijd tid aika czas время 時間 时间 시간
    開始 开始 終了 結束 结束 시작 종료
""")
_TIMETABLE = Vocabulary("""
    timetable* opening_times opening_hours departures prayer_times fahrplan öffnungszeiten
    horaires horarios orari openingstijden dienstregeling aikataulu* tidtabell öppettider
""")
_OTHER_MEASURES = Vocabulary("price* fare* fee fees preis* prix precio km miles (s) sec* (h) %")
_DOTTED = word_set("9.99 99.99 09.99 0.99")


def are_dotted_times(profile: Profile, title: str) -> bool:
    """Like 8.30 and 17.00 under "Opens". Under "Open" or "Time" they may be prices or seconds."""
    if not profile.numerals.keys() <= _DOTTED:
        return False
    header = profile.header
    if ACCOUNTS.found_in(header) or _OTHER_MEASURES.found_in(header):
        return False
    is_named = _TIME_OF_DAY.found_in(header) or _TIMETABLE.found_in(title)
    if not (is_named or _TIME.found_in(header)):
        return False
    fields = [text.split(".") for text in profile.texts_of(profile.numerals)]
    if not all(int(hour) <= 24 and int(minute) < 60 for hour, minute in fields):
        return False
    return is_named or not any(int(minute) % PLANNED_MINUTES for _, minute in fields)
