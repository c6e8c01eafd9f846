from tests.faults.traffic import assert_nothing_lost_or_doubled, traffic
from tests.support.client import connect
from tests.support.server import Server

KILLS = 5


def test_a_server_killed_again_and_again_loses_and_doubles_nothing(tmp_path, database_url):
    with Server(tmp_path, database_url) as server, connect(server.url) as anonymous:
        with traffic(anonymous) as people:
            for kill in range(KILLS):
                # After a different person's write each time, while the others are in mid-request.
                people[kill % len(people)].gets_on()
                server.kill()
                server.start()
            for person in people:
                person.gets_on()

        assert_nothing_lost_or_doubled(people)
