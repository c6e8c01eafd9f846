from django.urls import include, path

from scoring.groups.api import groups, matches, people, seasons

one_group = [
    path("codes", groups.CodesView.as_view()),
    path("members/<any_uuid:user>", groups.MemberView.as_view()),
    path("people", people.PeopleView.as_view()),
    path("people/<any_uuid:person>", people.PersonView.as_view()),
    path("people/<any_uuid:person>/claim", people.ClaimView.as_view()),
    path("seasons", seasons.SeasonsView.as_view()),
    path("seasons/<any_uuid:season>", seasons.SeasonView.as_view()),
    path("matches", matches.MatchesView.as_view()),
    path("matches/<any_uuid:match>", matches.MatchView.as_view()),
]

urlpatterns = [
    path("groups", groups.GroupsView.as_view()),
    path("me/deletion", groups.InheritanceView.as_view()),
    path("groups/join", groups.JoinView.as_view()),
    path("groups/<any_uuid:id>", groups.GroupView.as_view()),
    path("groups/<any_uuid:id>/", include(one_group)),
]
