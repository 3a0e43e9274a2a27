import pytest
from django.db import models
from django.test.utils import isolate_apps

from schools.archive.layout import row_to_json
from schools.secrets import Secret, SecretField, SecretLost
from telemetry.secrets import without_secrets

KEY = "plain-looking-密钥"


@pytest.fixture
def table():
    with isolate_apps("schools"):

        class Keyed(models.Model):  # noqa: DJ008
            key = SecretField()

            class Meta:
                app_label = "schools"

        yield Keyed


def test_a_secret_is_stored_encrypted_and_shown_nowhere(table):
    row, column = table(key=KEY), table._meta.get_field("key")
    stored = column.get_prep_value(row.key)
    assert KEY not in f"{stored} {row.key} {vars(row)}" and column.from_db_value(stored).reveal() == KEY
    assert without_secrets(f"Wrong: {KEY}.") == "Wrong: [secret]."
    assert not table().key and table().key.reveal() == ""


def test_an_archive_says_only_that_there_was_one(table):
    assert row_to_json(table(key=KEY)) == row_to_json(table(key="another"))
    assert table(**row_to_json(table(key=KEY))).key.is_lost
    assert table(**row_to_json(table())).key == Secret()


def test_another_secret_key_loses_it_until_the_first_is_back(settings):
    secret, first = Secret.of(KEY), settings.SECRET_KEY
    settings.SECRET_KEY = "another"
    with pytest.raises(SecretLost, match="enter it again"):
        secret.reveal()
    settings.SECRET_KEY = first
    assert secret.reveal() == KEY
