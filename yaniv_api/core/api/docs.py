"""The schema, and the page that lets people try it."""

from functools import cache

from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_update
from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.views import SpectacularSwaggerSplitView
from rest_framework.request import Request
from rest_framework.response import Response

from yaniv_api.core.api.views import PublicView
from yaniv_api.core.http.routes import HEAVY, route
from yaniv_api.core.types import Json


@cache
def build_schema() -> Json:
    with translation.override("en"):
        schema: Json = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return schema


class SchemaView(PublicView):
    @route("get_schema", work=HEAVY, tags=["server"], responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> Response:
        """This OpenAPI document, as JSON. Interactive docs are at `/api/docs`."""
        return Response(build_schema())


# Swagger UI styles its page inline; its scripts stay under the strict policy.
docs_view = csp_update({"style-src": [SELF, UNSAFE_INLINE]})(
    SpectacularSwaggerSplitView.as_view(url_name="schema", authentication_classes=())
)
