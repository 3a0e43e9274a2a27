from django.urls import path

from telemetry.dashboards import prices, views, workflow_views

app_name = "dashboards"
urlpatterns = [
    path("dashboards/", views.overview, name="overview"),
    path("dashboards/workflows/", views.workflows, name="workflows"),
    path("dashboards/tools/", views.tools, name="tools"),
    path("dashboards/tool/", views.tool, name="tool"),
    path("dashboards/models/", views.models, name="models"),
    path("dashboards/model/", views.model, name="model"),
    path("dashboards/prices/", prices.prices, name="prices"),
    path("dashboards/alerts/<uuid:alert_id>/dismiss/", views.dismiss, name="dismiss"),
    # Beside the workflow's own page, which teachers may open too.
    path("telemetry/workflow/<uuid:workflow_id>/cancel/", workflow_views.cancel, name="cancel"),
    path("telemetry/workflow/<uuid:workflow_id>/retry/", workflow_views.retry, name="retry"),
    path(
        "telemetry/workflow/<uuid:workflow_id>/calls/<uuid:row_id>/", workflow_views.payloads, name="payloads"
    ),
]
