from django.urls import path

from yaniv_api.site.web.links import ShareLinkView

urlpatterns = [path("share-links", ShareLinkView.as_view())]
