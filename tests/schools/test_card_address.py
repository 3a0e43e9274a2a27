import pytest


@pytest.mark.parametrize(("host", "is_warned"), [("127.0.0.1:8000", True), ("exams.example.org", False)])
def test_cards_say_when_their_address_is_of_no_use_on_another_device(
    host, is_warned, settings, client_of, teacher, student, school_class
):
    settings.ALLOWED_HOSTS = ["*"]
    page = client_of(teacher).post(f"/admin/people/{student.pk}/password/", headers={"Host": host}).text
    assert f"http://{host}/" in page
    assert ("only on this computer" in page) == is_warned
