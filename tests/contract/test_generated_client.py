"""A client that openapi-python-client writes from the committed schema, and nothing else."""

import json
import subprocess
import sys
from importlib import import_module

import pytest

from tests.support.server import ROOT

pytestmark = pytest.mark.any_database
PACKAGE = "generated_yaniv"


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    (folder / "config.json").write_text(json.dumps({"post_hooks": []}))
    options = ["--meta", "none", "--config", "config.json", "--output-path", PACKAGE]
    schema = ["--path", ROOT / "openapi/openapi.yaml", "--fail-on-warning"]
    generate = [sys.executable, "-m", "openapi_python_client", "generate"]
    subprocess.run([*generate, *schema, *options], cwd=folder, check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield import_module(f"{PACKAGE}.models")


@pytest.fixture
def call(models, server):
    """Calls an operation, named as `tag.id`, as a new guest."""
    package = import_module(PACKAGE)
    options = {"base_url": server.url, "raise_on_unexpected_status": True, "verify_ssl": False}

    def call_with(client, operation, *arguments, **named):
        module = import_module(f"{PACKAGE}.api.{operation}")
        return module.sync(*arguments, client=client, **named)

    with package.Client(**options) as anyone:
        guest = call_with(anyone, "auth.create_guest", body=models.GuestRequest(name="Ana"))
    with package.AuthenticatedClient(token=guest.token, **options) as client:
        yield lambda *arguments, **named: call_with(client, *arguments, **named)


def test_it_plays_a_whole_game_on_typed_events(models, call):
    rules = models.RulesRequest(preset=models.Preset.ISRAELI, limit=30)
    table = models.NewGameRequest(rules=rules, bots=[models.BotLevel.NORMAL], bot_delay_ms=0)
    game = call("games.start_game", call("games.create_game", body=table).id)

    events = []
    while not events or not isinstance(events[-1], models.MatchFinishedEvent):
        events += call("games.list_game_events", game.id, after=len(events), wait=30).events
        if isinstance(events[-1], models.TurnStartedEvent) and events[-1].data.legal:
            hint = call("games.get_hint", game.id)
            if hint.yaniv:
                moved = call("games.call_yaniv", game.id)
            else:
                turn = models.TurnRequest(discard=hint.discard, draw=hint.draw)
                moved = call("games.play_turn", game.id, body=turn)
            assert isinstance(moved, models.Game)

    game = call("games.get_game", game.id)
    assert (game.status, game.winners) == (models.MatchStatus.FINISHED, events[-1].data.winners)
    assert not any(isinstance(event, models.UnknownEvent) for event in events)
    assert len(call("games.get_replay", game.id).rounds) == game.round_number
    assert [match.id for match in call("history.list_matches").results] == [game.id]


def test_it_keeps_a_scorecard(models, call):
    players = [models.PlayerRequest("Ana"), models.PlayerRequest("Ben", starting_total=97)]
    card = call("scorecards.create_scorecard", body=models.NewScorecardRequest(players=players))
    played = models.NewRoundRequest(caller=0, hand_totals=[4, 3], number=1)

    for _attempt in range(2):
        card = call("scorecards.add_round", card.id, body=played, idempotency_key="round 1")
    assert [player.total for player in card.players] == [34, 50]
    assert card.rounds[0].results[1].reduction == models.Reduction(at=100, to=50)

    refusal = call("scorecards.add_round", card.id, body=played)
    assert (refusal.code, refusal.version) == ("round_already_scored", card.version)

    right = models.RoundCorrectionRequest(caller=0, hand_totals=[4, 13], version=card.version)
    card = call("scorecards.correct_round", card.id, 1, body=right)
    assert (card.winners, card.players[1].out_reason) == ([0], models.OutReason.LIMIT)
    best = call("history.get_player_stats").results[0]
    assert (best.name, best.wins) == ("Ana", 1)


def test_it_survives_an_event_type_and_a_field_from_a_later_release(models):
    event = {"seq": 1, "type": "table_flipped", "at": "2030-01-01T00:00:00Z", "data": {"seat": 1}}
    page = {"events": [event], "version": 1, "more": False, "mood": "tense"}

    for model in (models.GameEventPage, models.ScorecardEventPage):
        assert isinstance(model.from_dict(page).events[0], models.UnknownEvent)
