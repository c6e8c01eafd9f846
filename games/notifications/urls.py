from django.urls import path

from games.notifications.api import push, webhooks

urlpatterns = [
    path("me/webhooks", webhooks.WebhooksView.as_view()),
    path("me/webhooks/<any_uuid:id>", webhooks.WebhookView.as_view()),
    path("me/webhooks/<any_uuid:id>/deliveries", webhooks.DeliveriesView.as_view()),
    path("me/webhooks/<any_uuid:id>/test", webhooks.SampleView.as_view()),
    path("me/push-subscriptions", push.SubscriptionsView.as_view()),
    path("push/key", push.KeyView.as_view()),
]
