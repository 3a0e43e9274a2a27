from django.urls import include, path

from telemetry.archives import views as archives
from telemetry.dashboards import prices, workflow_views
from telemetry.dashboards import views as dashboards
from telemetry.exports import views as exports

archive_pages = [
    path("school/archive/", archives.latest, name="latest"),
    path("school/archive/<uuid:workflow_id>/", archives.download, name="download"),
]

dashboard_pages = [
    path("dashboards/", dashboards.overview, name="overview"),
    path("dashboards/workflows/", dashboards.workflows, name="workflows"),
    path("dashboards/tools/", dashboards.tools, name="tools"),
    path("dashboards/tool/", dashboards.tool, name="tool"),
    path("dashboards/models/", dashboards.models, name="models"),
    path("dashboards/model/", dashboards.model, name="model"),
    path("dashboards/prices/", prices.prices, name="prices"),
    path("dashboards/alerts/<uuid:alert_id>/dismiss/", dashboards.dismiss, name="dismiss"),
    # Beside the workflow's own page, which teachers may open too.
    path("telemetry/workflow/<uuid:workflow_id>/cancel/", workflow_views.cancel, name="cancel"),
    path("telemetry/workflow/<uuid:workflow_id>/retry/", workflow_views.retry, name="retry"),
    path(
        "telemetry/workflow/<uuid:workflow_id>/calls/<uuid:row_id>/", workflow_views.payloads, name="payloads"
    ),
]

export_pages = [
    path("exports/", exports.page, name="page"),
    path("exports/s3/", exports.export_to_s3, name="s3"),
    path("exports/files/<str:name>", exports.download, name="download"),
]


staff_urlpatterns = [
    path("", include((archive_pages, "archives"))),
    path("", include((dashboard_pages, "dashboards"))),
    path("", include((export_pages, "exports"))),
]
urlpatterns = [path("metrics", exports.metrics)]
