import pytest
from lxml import html


@pytest.fixture
def typed():
    """typed(response) is what a browser would post from the editor on that page."""

    def fields(response):
        form = html.fromstring(response.content.decode()).find_class("editor")[0]
        return {name: (value or "").removeprefix("\n") for name, value in form.form_values()}

    return fields
