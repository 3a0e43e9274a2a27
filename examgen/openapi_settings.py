"""drf-spectacular's settings. Apart from `examgen.openapi`, which needs Django to have started."""

SPECTACULAR_SETTINGS = {
    "TITLE": "Examgen",
    "DESCRIPTION": (
        "A token acts as one person in one school: send `Authorization: Bearer TOKEN`. "
        "Another school's object is a 404. Messages follow `Accept-Language` (`en` or `zh-hans`)."
    ),
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "DEFAULT_GENERATOR_CLASS": "schools.api.schema.Generator",
    "POSTPROCESSING_HOOKS": [],
}
