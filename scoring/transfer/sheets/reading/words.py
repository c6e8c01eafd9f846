"""The words that score sheets use, in English, Japanese and Hebrew."""

import re
from enum import StrEnum
from functools import lru_cache

from yaniv_api.core.text import fold

LONGEST_LABEL = 60
# "Game no.", "Date (UTC)" and "Total:" are labelled "game", "date" and "total".
TRIMMINGS = re.compile(r"\s*\(.*\)$| (no|num|nr|number|id)\b|(番号|(?<![a-z])no)$|^(מספר|מס) ")
NUMBERED = re.compile(r"第?(\D{0,15}?) ?(\d{1,6})(?:st|nd|rd|th|\))? ?(\D{0,15})")
PUNCTUATION = str.maketrans("_", " ", "#.:?'\"׳״")


class Role(StrEnum):
    PLAYER = "player"
    DATE = "date"
    GAME = "game"
    ROUND = "round"
    CALLER = "caller"
    NOTE = "note"
    IGNORE = "ignore"
    # In the long layout: who, and what they scored.
    NAME = "name"
    SCORE = "score"


def _words(*lists: str) -> frozenset[str]:
    return frozenset(word for each in lists for word in each.split(", "))


TOTAL = _words(
    "total, totals, sum, final, final score, final total, total score, total points, grand total",
    "subtotal, σ, 合計, 合計点, 計, 総計, 小計, 累計, 総合, トータル",
    "סהכ, סך הכל, סך הכול, סכום, סיכום",
)
WINNER = _words("winner, winners, won, 勝者, 優勝, 優勝者, מנצח, מנצחת, המנצח, מי ניצח")
# Rows and columns that are worked out from the scores.
SUMMARY = WINNER | _words(
    "average, avg, mean, wins, loser, place, rank, position, min, best, assafs, yanivs",
    "平均, 勝ち, 勝利数, 敗者, 順位",
    "ממוצע, ניצחונות, נצחונות, מפסיד, מקום, דירוג",
)
# A table with such a column has a row for each player, as a league table does.
NAMES = _words("name, names, player, 名前, 氏名, プレイヤー, プレーヤー, שם, שחקן")
UNITS = _words("pt, pts, point, points, score, 点, 点数, 得点, נק, נקודות, ניקוד")
DID_NOT_PLAY = _words("out, 脱落, 欠席, 休み, בחוץ")
# For someone who did not play, or for the caller's 0.
MARKS = _words("-, --, ---, –, —, ―, −, ‐, ー, x, ×, ✕")
# These may number a match's rounds, or only the sheet's rows.
SERIALS = _words("id, no, num, nr, number, 番号, מספר, מס")
DATE_PARTS = (_words("year, 年, שנה"), _words("month, 月, חודש"), _words("day, 日, יום"))

HEADINGS = {
    Role.DATE: _words(
        "date, dates, day, when, played, played at, played on, date played, game date, match date",
        "timestamp, datetime, date/time, date and time",
        "日付, 日付け, 日にち, 日時, 年月日, 月日, 日, 開催日, 対戦日, 対局日, タイムスタンプ",
        "תאריך, יום, מתי, תאריך המשחק, תאריך משחק, חותמת זמן",
    ),
    Role.GAME: _words(
        "game, games, match, session, title",
        "ゲーム, ゲーム数, 試合, 試合数, 対戦, 対局, マッチ, タイトル",
        "משחק, המשחק, כותרת",
    ),
    Role.ROUND: SERIALS
    | _words(
        "round, rounds, rnd, rd, hand, deal, turn",
        "ラウンド, ラウンド数, 回, 回戦, 回数, 回目, 局",
        "סיבוב, סבב, יד",
    ),
    Role.CALLER: _words(
        "caller, who called, called, called by, call, yaniv caller, yaniv by, who called yaniv",
        "called yaniv, assaf by, assafed, assafer",
        "宣言, 宣言者, 宣言した人, コール, コールした人, コール者",
        "ヤニブ, ヤニブ宣言, ヤニブ宣言者, アサフ",
        "מכריז, המכריז, מכריזה, מי הכריז, הכריז, הכרזה, מי קרא, קורא, הקורא, מי הכריז יניב",
    ),
    Role.NOTE: _words(
        "note, notes, comment, comments, remark, remarks, memo",
        "メモ, 備考, コメント, ノート, 注, 注記",
        "הערה, הערות",
    ),
    Role.IGNORE: TOTAL
    | SUMMARY
    | _words(
        "time, weekday, year, month, season, location, venue, where, host, dealer, players, limit",
        "時間, 時刻, 曜日, 年, 月, 場所, 会場, 親, 人数",
        "שעה, שנה, חודש, עונה, מיקום, איפה, מחלק, שחקנים",
    ),
}
ROLES = {word: role for role, words in HEADINGS.items() for word in words}


@lru_cache(maxsize=4096)
def label(text: str) -> str:
    folded = fold(text[:LONGEST_LABEL])
    bare = "no" if folded == "#" else folded.translate(PUNCTUATION).strip()
    return TRIMMINGS.sub("", bare).strip() or bare


def role_of(heading: str) -> Role | None:
    """Yaniv and Assaf are names too, so they are not here: their cells say what they are."""
    return ROLES.get(label(heading))


def numbered(text: str) -> tuple[str, int] | None:
    """The word and the number in "Round 2", "R2" or "2回戦". A bare number has no word."""
    found = NUMBERED.fullmatch(label(text))
    return ((found[1] + found[3]).strip().removesuffix("目"), int(found[2])) if found else None
