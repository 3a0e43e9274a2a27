import gzip
import re

import pytest
from django.conf import settings as product

pytestmark = [pytest.mark.django_db, pytest.mark.filterwarnings("ignore:No directory at")]


def test_files_are_compressed_and_cached_under_their_edition(client, settings):
    settings.WHITENOISE_AUTOREFRESH = False
    (address,) = re.findall(r"/static/v-\w+/css/site.css", client.get("/login/").text)
    source = (product.ASSETS_DIR / "static/css/site.css").read_bytes()

    packed = client.get(address, headers={"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(packed.content) == source
    assert packed["Content-Type"].startswith("text/css")
    assert ("immutable" in packed["Cache-Control"], packed["Vary"]) == (True, "Accept-Encoding")
    for accepted in ("", "gzip;q=0"):
        assert client.get(address, headers={"Accept-Encoding": accepted}).getvalue() == source

    assert client.get("/static/v-000000000000/css/site.css")["Cache-Control"] == "no-cache"
    assert client.get("/static/css/site.css").getvalue() == source
    assert client.get(address.replace("site.css", "../../../manage.py")).status_code == 404
