"""Headers and titles that tell a time of day from a duration, a score or a price."""

from ...text.vocabulary import Vocabulary

TIME_OF_DAY = Vocabulary("""
    opens closes starts ends begins depart* dep arriv* arr kickoff kick-off sunrise sunset o'clock
    uhr uhrzeit abfahrt ankunft anpfiff départ horaire* salida llegada horario* partenza orario
    vertrek aankomst klo kl klokken godz* odjazd 時刻 时刻 시각 開演 發車 发车 출발 도착
""")
TIME = Vocabulary("""
    time times open opening close closing start end from to until when zeit beginn ende von bis
    heure début fin hora inicio início ora inizio tijd tid aika czas время 時間 时间 시간
    開始 开始 終了 結束 结束 시작 종료
""")
TIMETABLE = Vocabulary("""
    timetable* opening_times opening_hours departures prayer_times fahrplan öffnungszeiten
    horaires horarios orari openingstijden dienstregeling aikataulu* tidtabell öppettider
""")
OTHER_MEASURES = Vocabulary("""
    price* fare* fee fees preis* prix precio distan* km miles (s) sec* (h) %
""")
DURATION = Vocabulary("""
    duration length elapsed runtime running_time travel_time uptime lap split pace gap toi dauer
    journey_time flight_time flying_time driving_time walking_time cooking_time trajet
    fahrzeit durée duración duração durata длительность 所要 時長 时长 片長 소요 재생시간
""")
IN_HOURS = Vocabulary("h:m hh:m hours hrs (h) stunden heures horas")
IN_MINUTES = Vocabulary("m:s min:s min mins minutes minuten lap pace toi")
# In their company, a "Time" is how long something took, and 28:25 may be a score.
CONTESTS = Vocabulary("""
    rank pos place athlete* runner* swimmer* rider* driver* bib laps record splits track* song*
    album artist platz rang 順位 記録 순위 기록 名次 成績
""")
SCORES = Vocabulary(
    "score* result* record w-l goals ratio aspect odds scale verse* ergebnis tore punkte 比分 比數"
)
