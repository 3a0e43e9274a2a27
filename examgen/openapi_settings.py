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
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": ["drf_spectacular.hooks.postprocess_schema_enum_id_removal"],
}
