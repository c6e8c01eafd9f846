import pytest
from django.utils import timezone

from yaniv_api.accounts.models import Token


def test_pages_run_both_ways_through_rows_that_share_a_time(ana):
    for number in range(6):
        ana.post("/me/tokens", {"name": f"bot {number}"})
    Token.objects.exclude(name="").update(created_at=timezone.now())

    pages = [ana.get("/me/tokens", page_size=3)]
    while pages[-1]["next"]:
        pages.append(ana.get(pages[-1]["next"]))

    assert [row for page in pages for row in page["results"]] == ana.get("/me/tokens")["results"]
    assert [len(page["results"]) for page in pages] == [3, 3, 1]
    assert [ana.get(page["previous"]) for page in pages[1:]] == pages[:-1]
    assert pages[0]["previous"] is None


@pytest.mark.parametrize(
    "query", [{"cursor": "nonsense"}, {"cursor": "é"}, {"page_size": 0}, {"page": 2}]
)
def test_a_bad_query_is_refused_by_name(ana, query):
    assert (
        ana.get("/me/tokens", expect=400, **query)["errors"][0]["pointer"]
        == f"/{next(iter(query))}"
    )
