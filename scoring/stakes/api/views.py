"""Who owes what, and who has paid."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.api.base import NO_CONTENT
from scoring.groups.api.base import BaseGroupView
from scoring.groups.api.groups import VERSION
from scoring.matches import access
from scoring.matches.access import EDITORS
from scoring.matches.reading import read_as_member, with_seats
from scoring.people.in_group import GroupPeople
from scoring.stakes import balances, payments
from scoring.stakes.api import shapes
from yaniv_api.accounts.authentication import user_of
from yaniv_api.core.api.pagination import PageQuery, paginate
from yaniv_api.core.http.routes import HEAVY, READ, route
from yaniv_api.core.types import Json


def _people(request: Request, group_id: UUID) -> GroupPeople:
    return GroupPeople(access.admit(user_of(request).pk, group_id).group)


@extend_schema(tags=["history"])
class MatchSettlementView(APIView):
    @route("get_match_settlement", READ, responses=shapes.SettlementSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """What its stake comes to. It is empty until the match is finished.

        Winners share what the losers pay, and a remainder goes by seat order.
        """
        loaded = with_seats(lambda: read_as_member(user_of(request).pk, id))
        return Response(balances.of_match(loaded))


class GroupSettlementView(APIView):
    @route("get_group_settlement", READ, work=HEAVY, responses=shapes.SettlementSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """The stakes of all its finished matches, less what has been paid."""
        return Response(balances.of_group(_people(request, id)))


class BasePaymentView(BaseGroupView):
    def show(self, id: UUID) -> Json:
        people = _people(self.request, self.kwargs["id"])
        return payments.present_payment(people, payments.find(people.group, id))


class PaymentsView(BasePaymentView):
    @route("list_payments", READ, parameters=[PageQuery], responses=shapes.PaymentPageSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """What has been marked as paid."""
        people = _people(request, id)
        page = paginate(
            request,
            PageQuery.read(request.query_params),
            people.group.payments.all(),
            ("created_at", "id"),
            lambda found: [payments.present_payment(people, each) for each in found],
        )
        return Response(page)

    @route("add_payment", request=shapes.NewPaymentInput, responses={201: shapes.PaymentSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """Record that someone has paid, in whole or in part. No money moves here."""
        return self.write(
            id, EDITORS, lambda own, body: payments.add(own, body).id, shapes.NewPaymentInput, 201
        )


class PaymentView(BasePaymentView):
    @route("delete_payment", parameters=VERSION, responses={204: None})
    def delete(self, request: Request, id: UUID, payment: UUID) -> Response:
        """It is owed again."""
        return self.write(
            id, EDITORS, lambda own, _: payments.delete(own, payment), status=NO_CONTENT
        )
