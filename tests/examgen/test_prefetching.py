from schools.models import Membership, User


def test_a_link_is_prefetched_for_over_a_thousand_rows(in_school):
    users = User.objects.bulk_create(User(username=f"s{number}") for number in range(1_100))
    Membership.objects.bulk_create(Membership(user=user, role="student", name="S") for user in users)
    assert {one.user for one in Membership.objects.prefetch_related("user")} == set(users)
