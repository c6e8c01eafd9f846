from games import fast_path
from games.engine import parse_cards
from games.models import Game
from tests.support.play import new_game


def arrange(game_id, hands, discard="3D 4D 5D", stock=None, turn_seat=0):
    """Lay out the cards of a game under way as written."""
    game = Game.objects.get(pk=game_id)
    game.round = game.round._replace(
        hands=tuple(parse_cards(hand) for hand in hands),
        discard=parse_cards(discard),
        stock=parse_cards(stock) if stock else game.round.stock,
        turn_seat=turn_seat,
    )
    game.save()
    fast_path.take(game.pk)


def arranged_game(*players, hands, discard="3D 4D 5D", stock=None, **fields):
    """A game where seat 0 is to move, with the cards as written. Returns its path."""
    path, view = new_game(*players, **fields)
    arrange(view["id"], hands, discard, stock)
    return path
