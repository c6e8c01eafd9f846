from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_save


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.services.schedule import game_unchanged, save_game
        from games.services.users import follow_is_bot
        from scoring.matches.loaded import checking, saving

        saving.connect(save_game)
        checking.connect(game_unchanged)
        post_save.connect(follow_is_bot, settings.AUTH_USER_MODEL)
