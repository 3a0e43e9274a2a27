"""An S3 server on loopback."""

import logging
import uuid

import pytest


class Bucket:
    def __init__(self, client, monkeypatch):
        self.client, self.name, self._monkeypatch = client, f"examgen-{uuid.uuid4().hex}", monkeypatch
        client.create_bucket(Bucket=self.name)
        self.come_back()

    def keys(self):
        return [entry["Key"] for entry in self.client.list_objects_v2(Bucket=self.name).get("Contents", [])]

    def read(self, key):
        return self.client.get_object(Bucket=self.name, Key=key)["Body"].read()

    def go_away(self):
        """Clients made from now on meet a closed loopback port."""
        self._monkeypatch.setenv("AWS_ENDPOINT_URL_S3", "http://127.0.0.1:9")

    def come_back(self):
        self._monkeypatch.setenv("AWS_ENDPOINT_URL_S3", self.client.meta.endpoint_url)


@pytest.fixture(scope="session")
def s3_client():
    import boto3
    from moto.server import ThreadedMotoServer

    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = ThreadedMotoServer("127.0.0.1", port=0, verbose=False)
    server.start()
    yield boto3.client("s3", endpoint_url=f"http://127.0.0.1:{server.get_host_and_port()[1]}")
    server.stop()


@pytest.fixture
def s3(s3_client, monkeypatch):
    """An empty bucket, which the product's own clients reach."""
    return Bucket(s3_client, monkeypatch)
