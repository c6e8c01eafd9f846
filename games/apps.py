from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.services.schedule import save_game
        from scoring.table import saving

        saving.connect(save_game)
