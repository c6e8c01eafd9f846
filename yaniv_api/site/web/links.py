"""Links to the pages that another phone can open."""

import segno
from django.utils.translation import gettext_lazy
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from yaniv_api.core.api.fields import Input, Output
from yaniv_api.core.http.origins import is_loopback, shareable_origin
from yaniv_api.core.http.routes import PLAY, READ, SCORE, route


class ShareLinkInput(Input):
    """The page to link to."""

    path = serializers.RegexField(
        r"^/[A-Za-z0-9/?=&#%._-]*$",
        max_length=200,
        help_text="A page of this server. Put a code after `#`, which keeps it out of logs.",
        error_messages={"invalid": gettext_lazy("This must be a path that starts with /.")},
    )


class ShareLinkSerializer(Output):
    """An address to pass to another phone."""

    url = serializers.CharField()
    local_only = serializers.BooleanField(help_text="True if no other device can open it.")
    qr = serializers.ListField(
        child=serializers.CharField(), help_text="The QR code's rows: 1 is dark. Add a margin."
    )


class ShareLinkView(APIView):
    @route(
        "create_share_link",
        READ,
        PLAY,
        SCORE,
        tags=["server"],
        request=ShareLinkInput,
        responses=ShareLinkSerializer,
    )
    def post(self, request: Request) -> Response:
        """A page's full address and its QR code. Nothing is stored.

        Asked on loopback, it uses the server's public or LAN address, if it has one.
        """
        origin = shareable_origin(request)
        url = origin + ShareLinkInput.read(request.data)["path"]
        rows = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
        return Response({"url": url, "local_only": is_loopback(origin), "qr": rows})
