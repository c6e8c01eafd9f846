from scoring.matches.reading import read_as_member, with_seats
from tests.support.play import new_scorecard


def test_a_read_that_a_write_cuts_into_is_made_again(ana):
    path, view = new_scorecard(ana)
    interruptions = [lambda: ana.post(f"{path}/players", {"name": "Dee"})]

    def load():
        table = read_as_member(ana.id, view["id"])
        while interruptions:
            interruptions.pop()()
        return table

    table = with_seats(load)

    assert (table.match.version, len(table.seats)) == (view["version"] + 1, 4)
