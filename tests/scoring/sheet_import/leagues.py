"""Random leagues, played by the rules, and written out as people write them."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import zip_longest

from scoring.rules import Player, Record, Round, Rules, score
from tests.scoring.sheet_import.sheets import as_csv, as_xlsx

NAMES = {
    "cp1252": "Ana Ben Cy Dee Søren Zoë José Jürgen Eli May",
    "cp932": "佐藤 鈴木 高橋 さくら ケン 田中 ゆうき Ana 山本 あおい",
    "cp1255": "דנה יוסי אבי נועה אסף יניב תמר Ana עומר שירה",
}
WORDS = {
    "cp1252": ("Date", "Game", "Round", "Round {}", "Game {}", "Total", "Score", "Name", "Points"),
    "cp932": ("日付", "試合", "ラウンド", "{}回戦", "第{}試合", "合計", "結果", "名前", "得点"),
    "cp1255": ("תאריך", "משחק", "סיבוב", "סיבוב {}", "משחק {}", "סיכום", "תוצאה", "שם", "נקודות"),
}
DATES = ("%Y-%m-%d", "%Y/%m/%d", "%d %b %Y", "%d/%m/%Y")
SEPARATORS = ("date", "game", "round", "round label", "game line", "blank", "header", "worksheet")
DECOYS = ("Ref", "Check", "Assafs", "Partie", "Bet", "Pot", "Winner", "Weather", "Year", "Min")


@dataclass
class Game:
    day: date
    # For each round, each player's total after it.
    rounds: list[dict[str, int]]
    assafs: list[int]
    totals: dict[str, int]
    winners: set[str]

    def rows(self, meaning):
        if meaning == "results":
            return [self.totals]
        if meaning == "totals":
            return self.rounds
        pairs = zip([{}, *self.rounds], self.rounds, strict=False)
        return [{name: now[name] - old.get(name, 0) for name in now} for old, now in pairs]


def play(dice, names, rules, day):
    record, playing, rounds, assafs = Record(rules, tuple(map(Player, names))), names, [], []
    while not (sheet := score(record)).finished:
        caller = dice.choice(playing)
        hands = {name: 6 + int(dice.triangular(0, 34, 3)) for name in playing}
        hands[caller] = dice.randint(1, 5)
        assafs.append(int(dice.random() < 0.15))
        if assafs[-1]:
            hands[dice.choice([it for it in playing if it != caller])] = dice.randint(
                1, hands[caller]
            )
        record = record.with_round_added(Round(names.index(caller), tuple(map(hands.get, names))))
        results = dict(zip(names, score(record).rounds[-1].results, strict=True))
        rounds.append({name: results[name].total for name in playing})
        playing = [name for name in playing if not results[name].out]
    totals = {name: each.total for name, each in zip(names, sheet.standings, strict=True)}
    return Game(day, rounds, assafs, totals, {names[seat] for seat in sheet.winners})


class League:
    """`games` is what was played, and `file` how it was written down."""

    def __init__(self, dice, with_decoys):
        self.dice, self.code_page = dice, dice.choice(list(NAMES))
        self.names = dice.sample(NAMES[self.code_page].split(), dice.randint(2, 6))
        words = WORDS[dice.choice([self.code_page, "cp1252"])]
        keys = (
            "date",
            "game",
            "round",
            "round label",
            "game line",
            "total",
            "result",
            "name",
            "points",
        )
        self.words = dict(zip(keys, words, strict=True))
        self.meaning = dice.choice(["points", "points", "totals", "results"])
        self.shape = dice.choice(
            ["wide"] * 5 + ["long", "pairs", "transposed", "side by side", "both"]
        )
        if self.shape == "both":
            self.meaning = "points"
        self.decoys = dice.sample(DECOYS, dice.randint(1, 2)) if with_decoys else []
        if "Min" in self.decoys:  # A player who only sounds like one.
            self.decoys.remove("Min")
            self.names[0] = "Min"
        self._choose_style(with_decoys)
        self.games = list(self._play())
        self.file = self._save(self._worksheets())

    def _choose_style(self, with_decoys):
        dice, is_wide = self.dice, self.shape in ("wide", "both")
        separators = SEPARATORS if is_wide else SEPARATORS[:3]
        self.separator = dice.choice([*separators, *["nothing"] * (with_decoys and is_wide)])
        if self.shape == "side by side":
            self.separator = "header"
        if self.meaning == "results" and self.separator.startswith("round"):
            self.separator = "game"
        self.is_dated = self.separator == "date" or dice.random() < 0.4
        self.date_format = dice.choice(DATES)
        self.newest_first = dice.random() < 0.2
        has_totals = self.meaning == "points" and self.shape in ("wide", "transposed")
        self.total_row = dice.choice([None, None, "total", "result", ""]) if has_totals else None
        self.zero = dice.choice([0, 0, 0, "-", "x"]) if self.meaning == "points" and is_wide else 0
        self.absent = dice.choice(["", "", "-"])

    def _play(self):
        dice, day = self.dice, date(2021, 1, 1) + timedelta(self.dice.randrange(1000))
        rules = Rules(ending=dice.choice(["last_standing", "first_out"]))
        most = 25 if self.meaning == "results" and self.separator in SEPARATORS[:2] else 5
        # One or two numbers cannot show that a column is not a player's.
        for _ in range(dice.randint(3 if self.decoys and self.meaning == "results" else 1, most)):
            if self.separator == "date" or dice.random() < 0.5:
                day += timedelta(dice.randint(2, 20))
            count = len(self.names) if dice.random() < 0.6 else dice.randint(2, len(self.names))
            present = dice.sample(self.names, count)
            game = play(dice, [name for name in self.names if name in present], rules, day)
            # If the last two go out together, results alone do not show who they were.
            while self.meaning == "results" and min(game.totals.values()) > rules.limit:
                game = play(dice, list(game.totals), rules, day)
            yield game

    def _lines(self):
        """For each game, its rows as labels and scores."""
        serial, words, games = 0, self.words, []
        for number, game in enumerate(self.games, start=1):
            lines = []
            for index, scores in enumerate(game.rows(self.meaning)):
                serial, labels = serial + 1, {}
                if self.is_dated:
                    labels[words["date"]] = game.day.strftime(self.date_format)
                if self.separator == "game":
                    labels[words["game"]] = number
                if self.separator.startswith("round"):
                    spelling = words["round label"] if "label" in self.separator else "{}"
                    labels[words["round"]] = spelling.format(index + 1)
                is_last = index == len(game.rows(self.meaning)) - 1
                decoys = {
                    "Ref": serial + 40,
                    "Check": 0,
                    "Assafs": sum(game.assafs) if self.meaning == "results" else game.assafs[index],
                    "Partie": number,
                    "Bet": 5,
                    "Pot": sum(scores.values()),
                    "Winner": min(game.winners) if is_last else "",
                    "Weather": self.dice.choice(["wet", "dry", "hot, humid"]),
                    "Year": game.day.year,
                }
                labels |= {name: decoys[name] for name in self.decoys}
                lines.append((labels, scores, game.rounds[index]))
            games.append(lines[::-1] if self.newest_first else lines)
        numbered = list(zip(range(1, len(games) + 1), self.games, games, strict=True))
        return numbered[::-1] if self.newest_first else numbered

    def _blocks(self):
        """For each game: its number, its header and its rows."""
        decoys_last = self.dice.random() < 0.5
        for number, game, lines in self._lines():
            keys = list(lines[0][0])
            tail = [each for each in keys if each in self.decoys and decoys_last]
            head = [each for each in keys if each not in tail]
            rows = [
                [*(labels[it] for it in head), *cells, *(labels[it] for it in tail)]
                for labels, scores, totals in lines
                for cells in self._cells(scores, totals)
            ]
            if self.total_row is not None:
                label = [""] * len(head)
                label[-1:] = [self.words.get(self.total_row, "")][: len(head)]
                rows.append([*label, *(game.totals.get(name, "") for name in self.names)])
            yield number, [*head, *self._headings(), *tail], rows

    def _headings(self):
        name, points = self.words["name"], self.words["points"]
        if self.shape == "long":
            return [name, points]
        if self.shape == "pairs":
            return [f"{it}{n + 1}" for n in range(len(self.names)) for it in (name, points)]
        if self.shape == "both":
            return [each for it in self.names for each in (it, f"{it} {self.words['total']}")]
        return self.names

    def _cells(self, scores, totals):
        def cell(name):
            return scores.get(name, self.absent) or (self.zero if name in scores else "")

        if self.shape == "long":
            return [list(pair) for pair in scores.items()]
        if self.shape == "pairs":
            cells = [each for pair in scores.items() for each in pair]
            return [cells + [""] * (2 * len(self.names) - len(cells))]
        if self.shape == "both":
            return [[each for it in self.names for each in (cell(it), totals.get(it, ""))]]
        return [list(map(cell, self.names))]

    def _worksheets(self):
        blocks = list(self._blocks())
        header = blocks[0][1]
        tables = [[header, *rows] for _number, _header, rows in blocks]
        if self.shape == "side by side":
            width = len(header) + 1
            lines = zip_longest(*tables, fillvalue=[])
            return [
                [[c for row in line for c in [*row, *[""] * (width - len(row))]] for line in lines]
            ]
        if self.separator == "worksheet":
            return tables
        rows = [] if self.separator == "header" else [header]
        for number, _header, own in blocks:
            line = [[self.words["game line"].format(number)]]
            between = {"game line": line, "blank": [[]] * (len(rows) > 1), "header": [header]}
            rows += between.get(self.separator, []) + own
        if self.shape == "transposed":
            return [[list(column) for column in zip_longest(*rows, fillvalue="")]]
        return [rows]

    def _save(self, worksheets):
        if self.separator == "worksheet" or self.dice.random() < 0.1:
            return as_xlsx(
                *([[None if c == "" else c for c in r] for r in it] for it in worksheets)
            )
        encoding = self.dice.choice([self.code_page, "utf-8", "utf-8", "utf-8-sig", "utf-16"])
        return as_csv(worksheets[0], delimiter=self.dice.choice(",,;\t")).encode(encoding)

    def is_in(self, answer):
        """Whether an answer has just these games, with their dates, totals and winners."""
        played = [
            (
                str(game.day) if self.is_dated else "",
                sorted(game.totals.items()),
                sorted(game.winners),
            )
            for game in self.games
        ]
        read = [
            (
                match["played_at"][:10] if match["dated"] else "",
                sorted((player["name"], player["total"]) for player in match["players"]),
                sorted(match["players"][seat]["name"] for seat in match["winners"]),
            )
            for match in answer["matches"]
        ]
        return sorted(played) == sorted(read)
