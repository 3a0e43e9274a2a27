from types import SimpleNamespace

import ifaddr
import pytest

from schools.site_address import listening_addresses

LAN = {"LISTENING_AT": "http://192.168.1.20:8000/"}


@pytest.mark.parametrize(
    ("host", "given", "printed"),
    [
        ("127.0.0.1:8000", {}, "http://127.0.0.1:8000/"),
        ("exams.example.org", LAN, "http://exams.example.org/"),
        ("localhost:8000", LAN, "http://192.168.1.20:8000/"),
        ("10.0.0.2", {"EXAMGEN_URL": "https://exams.example.org"}, "https://exams.example.org/"),
    ],
)
def test_cards_give_an_address_that_students_reach_or_say_that_there_is_none(
    host, given, printed, settings, client_of, teacher, student, school_class
):
    for name, value in {"ALLOWED_HOSTS": ["*"], **given}.items():
        setattr(settings, name, value)
    page = client_of(teacher).post(f"/admin/people/{student.pk}/password/", headers={"Host": host}).text
    assert f"<dd>{printed}</dd>" in page
    assert ("only on this computer" in page) == (not given)


def test_serving_a_network_names_its_real_address(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.3", "wlan0": "192.168.1.20"}
    adapters = [SimpleNamespace(nice_name=name, ips=[ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert listening_addresses("0.0.0.0", 8000) == ["http://192.168.1.20:8000/"]
