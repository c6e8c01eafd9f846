import gc

from django.db import transaction
from django.urls import path
from rest_framework.response import Response
from rest_framework.views import APIView

from tests.benchmarks.baseline.models import Counter, Tick
from yaniv_api.urls import *  # noqa: F403
from yaniv_api.urls import urlpatterns


class CountersView(APIView):
    def post(self, request):
        return Response({"id": Counter.objects.create().pk})


class CounterView(APIView):
    def get(self, request, id):
        return Response({"count": Counter.objects.get(pk=id).count})

    @transaction.atomic
    def post(self, request, id):
        counter = Counter.objects.select_for_update().get(pk=id)
        counter.count += 1
        counter.save()
        Tick.objects.create(counter=counter, count=counter.count)
        return Response({"count": counter.count})


class CollectionsView(APIView):
    def get(self, request):
        return Response({"full": gc.get_stats()[-1]["collections"]})

    def post(self, request):
        return Response({"freed": gc.collect()})


# First, so that the baseline does not pay for passing over the product's routes.
urlpatterns = [
    path("api/v1/collections", CollectionsView.as_view()),
    path("api/v1/counters/<int:id>", CounterView.as_view()),
    path("api/v1/counters", CountersView.as_view()),
    *urlpatterns,
]
