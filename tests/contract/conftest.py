import pytest
from django.db import transaction

from tests.contract.scenes import Scene
from tests.support.client import connect_in_process


@pytest.fixture(scope="module")
def setting(request, django_db_setup, django_db_blocker):
    """A `Scene` and its values, by an indirect parameter that names one of its methods.

    Tests in a row that name the same one share it. What each of them does to it is rolled back.
    """
    with django_db_blocker.unblock(), transaction.atomic(), connect_in_process() as api:
        scene = Scene(api)
        yield scene, getattr(scene, request.param)()
        transaction.set_rollback(True)
