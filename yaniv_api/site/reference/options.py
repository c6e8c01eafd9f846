"""How drf-spectacular writes the OpenAPI document. Generated clients keep every name in it."""

from importlib.metadata import version
from pathlib import Path
from uuid import UUID

TAGS = {
    "auth": "Get a token. Start with a guest, then paste its token under **Authorize**.",
    "games": "Yaniv played on the server, by 2 to 10 people and bots.",
    "scoring": "The house rules, and a scorer that stores nothing. Neither needs a token.",
    "scorecards": "The score of a game with real cards, shared between the phones at the table.",
    "history": "Your scorecards and games together: lists, statistics, export and import.",
    "groups": "People who play together, and share one history and one league table.",
    "sharing": "Public links, which show a match or a league table to people with no token.",
    "notifications": "Webhooks for programs and Web Push for browsers, with no connection held.",
    "me": "Your own account, devices and tokens.",
    "server": "The server itself.",
}
WEBHOOK_EVENTS = ["your_turn", "turn_started", "round_scored", "match_finished", "invited"]
ENUM_NAMES = {
    "BotLevel": ["weak", "normal", "strong"],
    "ColumnRole": ["player", "date", "game", "round", "caller", "note", "ignore", "name", "score"],
    "Corrections": ["members", "owner"],
    "DeliveryError": ["unknown_host", "forbidden_address", "tls", "connection", "timeout"],
    "DeliveryState": ["waiting", "delivered", "dropped", "failed"],
    "GroupRole": ["owner", "member", "viewer"],
    "LeavingReason": ["left", "resigned", "removed"],
    "MatchKind": ["scorecard", "game"],
    "MatchStatus": ["waiting", "playing", "finished"],
    "NoticeType": [*WEBHOOK_EVENTS, "test"],
    "PlayedBy": ["player", "bot", "autoplay", "timeout"],
    "Role": ["owner", "scorer", "viewer", "player", "spectator"],
    "RuleOptionType": ["integer", "boolean", "choice", "reductions"],
    "ScoreMeaning": ["points", "totals", "results"],
    "ScorecardRole": ["owner", "scorer", "viewer"],
    "StakePer": ["match", "point"],
    "WebhookEvent": WEBHOOK_EVENTS,
}

SPECTACULAR = {
    "TITLE": "Yaniv API",
    "VERSION": version("yaniv-api"),
    "DESCRIPTION": Path(__file__).with_name("introduction.md").read_text(encoding="utf-8"),
    "TAGS": [{"name": name, "description": text} for name, text in TAGS.items()],
    "SERVERS": [{"url": "/", "description": "The server that this document came from."}],
    "WEBHOOKS": ["games.notifications.api.outputs.NOTICE"],
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "PATH_CONVERTER_OVERRIDES": {"any_uuid": UUID},
    "COMPONENT_SPLIT_REQUEST": True,
    "COMPONENT_SPLIT_PATCH": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "ENUM_NAME_OVERRIDES": ENUM_NAMES,
    "ENUM_SUFFIX": "",
    "GET_LIB_DOC_EXCLUDES": "yaniv_api.core.api.schema.undocumented_bases",
    "POSTPROCESSING_HOOKS": [
        "yaniv_api.site.reference.hooks.use_constants",
        "drf_spectacular.hooks.postprocess_schema_enums",
        "yaniv_api.site.reference.hooks.inline_null",
        "yaniv_api.site.reference.hooks.refuse_unknown_fields",
        "yaniv_api.site.reference.hooks.describe_defaults",
        "yaniv_api.site.reference.hooks.allow_future_events",
        "yaniv_api.site.reference.hooks.allow_alike_frames",
        "yaniv_api.site.reference.hooks.send_no_token",
        "yaniv_api.site.reference.hooks.add_examples",
        "yaniv_api.site.reference.hooks.add_error_responses",
    ],
    "SORT_OPERATIONS": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    # JavaScript, so as to replace the interceptor that puts a CSRF header in every curl example.
    "SWAGGER_UI_SETTINGS": """{
        deepLinking: true,
        tryItOutEnabled: true,
        validatorUrl: null,
        requestInterceptor: (request) => request,
    }""",
}
