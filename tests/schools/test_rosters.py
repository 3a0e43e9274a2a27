import io
import zipfile
from itertools import count

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection, transaction
from django.test.utils import CaptureQueriesContext

from schools.classes import create_class
from schools.models import Membership, SchoolClass, User
from schools.people import people_of
from schools.rosters import importer
from schools.rosters.importer import import_roster
from schools.rosters.matcher import plan_import
from schools.rosters.reader import open_pasted_roster, open_roster
from schools.rosters.roster import Roster
from tests.schools.test_people import cards_on, signs_in
from textio.errors import BadInput
from textio.tables import write_xlsx

TWINS = [("0041", "学生甲"), ("0042", "学生甲")]


def read_roster(data, name):
    return open_roster(data, name).roster()


def read_pasted_roster(text):
    return open_pasted_roster(text).roster()


def people(roster):
    return [(person.number, person.name) for person in roster.people]


@pytest.mark.parametrize(
    "data",
    [
        "\ufeff0041,学生甲,\r\n0042,学生甲,\r\n".encode(),
        "四年级名单\n0041,学生甲\n0042,学生甲".encode(),
        "0041,学生甲,男\n0042,学生甲,女\n合计,2".encode(),
        "4B 名单 2026;;\n\n学号;姓名;性别\n0041;学生甲;男\n;;\n0042;学生甲;女\n".encode("gbk"),
        "STUDENT_NAME\tStudent ID\tE-mail\n学生甲\t0041\t\n学生甲\t0042\t\n".encode("utf-16"),
        "序号,姓,名,学号\n1,学,生甲,0041\n2,学,生甲,００４２".encode(),
        write_xlsx(
            [
                ["Class list"],
                [],
                ["No.", "Name", "Student number"],
                [1, "学生甲", "0041"],
                [2, "学生甲", "0042"],
            ]
        ),
    ],
    ids=range(7),
)
def test_a_list_reads_the_same_however_it_was_saved(data):
    assert people(read_roster(data, "list")) == TWINS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann Lee\n\nBo  Chen\n", [("", "Ann Lee"), ("", "Bo Chen")]),
        ("1. Ann Lee\n2) Bo Chen", [("", "Ann Lee"), ("", "Bo Chen")]),
        ("1、张　三\n2、李四", [("", "张三"), ("", "李四")]),
        ("张三、李四，王五", [("", "张三"), ("", "李四"), ("", "王五")]),
        ("Ann, Bo, Cy", [("", "Ann"), ("", "Bo"), ("", "Cy")]),
        ("Lee, Ann\nChen, Bo", [("", "Lee, Ann"), ("", "Chen, Bo")]),
        ("Ann\tLee\nBo\tChen", [("", "Ann Lee"), ("", "Bo Chen")]),
        ("0041 学生甲\n0042\t学生甲", TWINS),
        ("Jose\u0301", [("", "Jos\u00e9")]),
        ("学生甲 0041\n学生甲 0042", TWINS),
        ("0041 学生甲 男\n0042 学生甲 女\n共2人", TWINS),
        ("张三 李四　王小五", [("", "张三"), ("", "李四"), ("", "王小五")]),
        ("欧阳 娜娜\n张 三", [("", "欧阳娜娜"), ("", "张三")]),
        ("Ann Lee 1\nAnn Lee 2", [("", "Ann Lee 1"), ("", "Ann Lee 2")]),
        ("Ann\tM\nBo\tChen\nCy\tLee", [("", "Ann M"), ("", "Bo Chen"), ("", "Cy Lee")]),
        ("姓名\t学号\n学生甲\t0041\n学生甲\t0042", TWINS),
        ("Name\nLee, Ann\nVan Dyke, Mary Ann", [("", "Lee, Ann"), ("", "Van Dyke, Mary Ann")]),
        ("Lee, Ann\nVan Dyke, Mary Ann", [("", "Lee, Ann"), ("", "Van Dyke, Mary Ann")]),
        ("Name,ID\nLee, Ann,7", [("7", "Lee, Ann")]),
        ("Lee, Ann; Chen, Bo", [("", "Lee, Ann"), ("", "Chen, Bo")]),
        ("Ann, Bo and Cy", [("", "Ann"), ("", "Bo"), ("", "Cy")]),
        ("张三,李四", [("", "张三"), ("", "李四")]),
        ("1.张三2.李四", [("", "张三"), ("", "李四")]),
        ("001张三\n002李四", [("001", "张三"), ("002", "李四")]),
        ("001张三 002李四", [("001", "张三"), ("002", "李四")]),
        ("张三001、李四002", [("001", "张三"), ("002", "李四")]),
        ("1\t张三\t3\t王五\n2\t李四", [("1", "张三"), ("2", "李四"), ("3", "王五")]),
        ("7, Ann Lee, ann@example.com", [("7", "Ann Lee")]),
        ("Max\n班超\nJo List\nGrady Form", [("", "Max"), ("", "班超"), ("", "Jo List"), ("", "Grady Form")]),
        *(
            (text, [("", "Ann Lee"), ("", "Bo Chen")])
            for text in [
                "Ann Lee, Bo Chen",
                "1. Ann Lee 2. Bo Chen",
                "(1) Ann Lee, (2) Bo Chen",
                "Ann Lee <ann@example.com>\nBo Chen (bo@example.com)",
                '"Ann Lee" <ann@example.com>, Bo Chen <bo@example.com>',
                "Class 4B\nTeacher: Mr Doe\nAnn Lee\nBo Chen\nTotal: 2",
                "四年级二班\nAnn Lee\nBo Chen",
                "Class list\nAnn Lee\nBo Chen\n2 students",
                "Year 7 Maths: Ann Lee, Bo Chen",
            ]
        ),
        ("Ann Lee\nBo Chen\n7 Cy", [("", "Ann Lee"), ("", "Bo Chen"), ("7", "Cy")]),
    ],
)
def test_pasted_names(text, expected):
    assert people(read_pasted_roster(text)) == expected


def classes(roster):
    return {name: [one.name for one in roster.people if name in one.classes] for name in roster.classes}


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("年级,班级,姓名\n三年级,1班,甲\n四年级,1班,乙", {"三年级1班": ["甲"], "四年级1班": ["乙"]}),
        ("年级,班级,姓名\n3,1,甲\n,,乙\n,2,丙\n4,1,丁", {"3-1": ["甲", "乙"], "3-2": ["丙"], "4-1": ["丁"]}),
        ("Grade,Class,Name\n7,A,Al\nYear 8,8B,Bo\n9,Oak,Cy", {"7A": ["Al"], "8B": ["Bo"], "9 Oak": ["Cy"]}),
        ("Name,Class,Grade\nAl,Oak,B+\nBo,Oak,A", {"Oak": ["Al", "Bo"]}),
        ("班级,姓名\n一班,甲\n,乙\n二班,丙\n,平均分", {"一班": ["甲", "乙"], "二班": ["丙"]}),
        ("Class,No.,Name,,No.,Name\n7A,1,Al,,3,Cy\n7A,2,Bo,,4,", {"7A": ["Al", "Bo", "Cy"]}),
        (
            'Student,ID,Section,Quiz\n,,,Muted\n  Points Possible,,,10\n"Doe, Sam",1,7A,8',
            {"7A": ["Doe, Sam"]},
        ),
        (
            "四年级二班学生名单\n学号,姓名\n1,甲\n四年级三班\n学号,姓名\n1,乙",
            {"四年级二班": ["甲"], "四年级三班": ["乙"]},
        ),
        ("0041,学生甲,四年级一班", {"四年级一班": ["学生甲"]}),
        (
            {
                "Help": [["Fill in each sheet"]],
                "Oak": [["Name"], ["Al"]],
                "B": [["Class", "Name"], ["7B", "Bo"]],
            },
            {"Oak": ["Al"], "7B": ["Bo"]},
        ),
    ],
)
def test_classes_as_schools_list_them(data, expected):
    roster = read_roster(data.encode() if isinstance(data, str) else write_xlsx(data), "list")
    assert (classes(roster), len(roster.people)) == (expected, sum(map(len, expected.values())))


def test_a_gap_among_repeated_classes_is_not_filled(teacher, in_school):
    with pytest.raises(BadInput, match="line 4: no class is named"):
        plan_import(read_roster(b"Name,Class\nAl,7A\nBo,7A\nCy,", "list"), teacher)


def test_the_teacher_says_what_each_column_is(teacher, client_of, in_school):
    client, page = client_of(teacher), "/admin/classes/import/"
    unclear = client.post(page, {"names": "1,41,Ann\n2,42,Bo"})
    assert "plan" not in unclear.context
    said = {"column-0-1": "number", "column-0-2": "name", "class-0": "5A"}
    preview = client.post(page, {"previewed": unclear.context["previewed"], **said})
    assert not SchoolClass.objects.exists()
    client.post(page, {"previewed": preview.context["previewed"], **said})
    assert people(Roster(SchoolClass.objects.get(name="5A").students.all())) == [("41", "Ann"), ("42", "Bo")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,name\n1,Ann\n\n2,\n", "list, line 4: the name is missing"),
        ("id,name\n2.02401E+11,Ann\n", "line 2: a spreadsheet has rounded"),
        (f"name\n{'n' * 151}\n", "line 2: .* longer than 150"),
        ("1,41,Ann\n2,42,Bo", "list: the columns aren't clear"),
        ("id,name\n", "holds no names"),
    ],
)
def test_a_bad_row_is_named_by_its_line(text, message):
    with pytest.raises(BadInput, match=message):
        read_roster(text.encode(), "list")


@pytest.mark.parametrize(
    "text", ["0041,学生甲\n0042,学生甲", "Li Wei\nLi Wei", "name,username\nA,ann\nB,student2"]
)
def test_importing_twice_adds_nobody(teacher, in_school, text):
    school_class = create_class("5A", teacher)
    added = [import_roster(read_pasted_roster(text), teacher, school_class)[1] for _ in range(2)]
    assert (added, school_class.students.count()) == ([2, 0], 2)


def test_numbers_may_repeat_between_classes_and_a_child_may_be_in_two(teacher, in_school):
    text = "class,no,name\n1班,01,张三\n2班,01,李四\n合唱,01,张三"
    assert [import_roster(read_pasted_roster(text), teacher)[1] for _ in range(2)] == [2, 0]
    assert teacher.classes_taught.count() == 3
    assert Membership.objects.get(name="张三").classes.count() == 2


def test_one_number_for_two_children_imports_nothing(teacher, in_school):
    with pytest.raises(BadInput, match="line 3: the number 7 is already Ann's"):
        import_roster(read_pasted_roster("6,Cy\n7,Ann\n7,Bo"), teacher, create_class("5A", teacher))
    assert list(Membership.objects.all()) == [teacher]


def test_a_username_from_another_school_gets_a_login_of_its_own(teacher, outsider, in_school):
    import_roster(read_pasted_roster("name,username\nAnn,outsider"), teacher, create_class("5A", teacher))
    assert Membership.objects.get(name="Ann").user != outsider.user


def test_from_upload_to_a_child_signing_in(teacher, colleague, school_class, client_of, in_school):
    client, page = client_of(teacher), f"/admin/classes/{school_class.pk}/"
    preview = client.post(f"{page}import/", {"file": SimpleUploadedFile("a.csv", "0041,学生甲".encode())})
    assert "学生甲" in preview.text
    assert school_class.students.count() == 1

    agreed = {"previewed": preview.context["previewed"]}
    assert client_of(colleague).post("/admin/classes/import/", agreed).status_code == 400
    client.post(f"{page}import/", agreed)
    [card] = cards_on(client.post(f"{page}cards/"))
    assert not cards_on(client.post(f"{page}cards/"))
    assert signs_in(*card)


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


BUNDLE = {
    "export/users.csv": "sourcedId,role,givenName,familyName\nu1,student,三,张\nu2,teacher,Ann,Lee",
    "export/classes.csv": "sourcedId,title\nc1,Maths\nc2,Maths",
    "export/enrollments.csv": "classSourcedId,userSourcedId,role\n"
    "c1,u1,student\nc2,u1,student\nc1,u2,teacher",
}


def test_a_bundle_brings_classes_students_and_teachers(school_admin, colleague, in_school):
    roster = read_roster(zipped(BUNDLE), "bundle.zip")
    assert [import_roster(roster, school_admin)[1] for _ in range(2)] == [2, 0]
    assert Membership.objects.get(name="张三").classes.count() == 2
    assert [one.name for one in SchoolClass.objects.get(roster_id="c1").teachers.all()] == ["Ann Lee"]
    with pytest.raises(BadInput, match="You don't teach"):
        import_roster(roster, colleague)


def test_a_newcomer_with_a_listed_childs_username_gets_a_login_of_their_own(school_admin, in_school):
    users, enrolments = "sourcedId,role,givenName,familyName,username", "classSourcedId,userSourcedId,role"
    for number, given in enumerate(["Ann", "Adam"]):
        users += f"\nu{number},student,{given},Lee,alee"
        enrolments += f"\nc1,u{number},student"
        files = BUNDLE | {"export/users.csv": users, "export/enrollments.csv": enrolments}
        assert import_roster(read_roster(zipped(files), "bundle.zip"), school_admin)[1] == 1
    students = SchoolClass.objects.get(roster_id="c1").students.all()
    assert {one.name: one.user.username == "alee" for one in students} == {"Ann Lee": True, "Adam Lee": False}


def test_a_teachers_import_adds_no_staff(teacher, in_school):
    plan, added = import_roster(read_roster(zipped(BUNDLE), "bundle.zip"), teacher)
    assert (added, plan.notes) == (1, ["Ann Lee is a teacher, whom only an admin can add."])


def test_an_enrolment_of_nobody_is_named():
    broken = BUNDLE | {"export/enrollments.csv": "classSourcedId,userSourcedId,role\nc1,u9,student"}
    with pytest.raises(BadInput, match=r"enrollments\.csv, line 2: “u9”"):
        read_roster(zipped(broken), "bundle.zip")


@pytest.mark.parametrize(
    ("name", "counts", "notes"),
    [
        ("oneroster_v1p1_tao", (2, 3, 3), ["several schools"]),
        ("oneroster_moodle/Test_minimal_data_set.zip", (5, 2, 4), ["neither a student", "isn't theirs"]),
        ("oneroster_moodle/v1p2_full_dataset.zip", (5, 1, 2), ["marked as deleted", "isn't theirs"]),
    ],
)
def test_public_bundles(shared, school_admin, in_school, name, counts, notes):
    path = shared / "formats" / name
    data = (
        zipped({one.name: one.read_bytes() for one in path.iterdir()}) if path.is_dir() else path.read_bytes()
    )
    plan, added = import_roster(read_roster(data, name), school_admin)
    assert (added, len(plan.classes), sum(len(entry.classes) for entry in plan.entries)) == counts
    assert all(note in " ".join(plan.notes) for note in notes)
    assert import_roster(read_roster(data, name), school_admin)[1] == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Username\nAnn Lee,alee\nAdam Lee,ALee", "line 3: the username ALee is already Ann Lee's"),
        ("Name,ID,Username\nLi Wei,1,liwei\nLi Wei,2,liwei", "line 3: the username"),
        ("0041,学生甲,学生乙", "the columns aren't clear"),
    ],
)
def test_rows_that_would_be_misread_are_named(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_roster(text.encode(), "list.csv")


def test_the_preview_says_when_a_username_is_known_under_another_name(in_school, teacher, school_class):
    plan = plan_import(read_roster(b"Name,Username\nAnn Lee,student", "list.csv"), teacher, school_class)
    assert plan.notes == ["list.csv, line 2: Ann Lee is taken for Student, who has the same username or id."]


def large_roster(size=250):
    """Pairs of namesakes without numbers, who are the hardest to find again."""
    rows = "\n".join(f"Pupil {number // 2},Form {number // 30}" for number in range(size))
    return f"name,class\n{rows}"


def test_a_large_roster_is_stored_in_small_transactions(transactional_db, teacher, in_school):
    sizes = [0]

    def note(execute, sql, values, *more):
        if sql.startswith('INSERT INTO "schools_membership"'):
            sizes[-1] += sql.count("), (") + 1
            transaction.on_commit(lambda: sizes.append(0))
        return execute(sql, values, *more)

    with connection.execute_wrapper(note), CaptureQueriesContext(connection) as queries:
        import_roster(read_pasted_roster(large_roster(600)), teacher)
    assert (sum(sizes), max(sizes), people_of(teacher).count()) == (600, importer.BATCH, 600)
    assert len(queries) < 250


def test_a_second_try_finishes_an_import_that_failed(teacher, in_school, client_of, monkeypatch):
    client, page, batches = client_of(teacher), "/admin/classes/import/", count()

    def fail_once(*arguments, place=importer.place_students):
        if next(batches) == 1:
            raise OperationalError("disk I/O error")
        place(*arguments)

    monkeypatch.setattr(importer, "place_students", fail_once)
    preview = client.post(page, {"names": large_roster()})
    stopped = client.post(page, {"previewed": preview.context["previewed"]})
    assert "Import again to add the rest" in stopped.text
    assert 0 < people_of(teacher).count() < 250

    client.post(page, {"previewed": stopped.context["previewed"]})
    assert (people_of(teacher).count(), User.objects.count(), SchoolClass.objects.count()) == (250, 251, 9)


def test_two_imports_at_once_add_each_person_once(teacher, in_school, monkeypatch):
    roster = read_pasted_roster(large_roster())

    def overtaken(plan):
        monkeypatch.undo()
        importer._prepare(plan)
        import_roster(roster, teacher)

    monkeypatch.setattr(importer, "_prepare", overtaken)
    assert (import_roster(roster, teacher)[1], people_of(teacher).count()) == (0, 250)


def test_a_preview_that_no_longer_holds_is_shown_again(teacher, in_school, add_member, client_of):
    client, page = client_of(teacher), "/admin/classes/import/"
    preview = client.post(page, {"names": "name,class,username\nAnn,5A,ann"})
    add_member("ann", name="Another")
    again = client.post(page, {"previewed": preview.context["previewed"]})
    assert ("have changed since the preview" in again.text, SchoolClass.objects.count()) == (True, 0)


def test_a_roster_completes_the_number_of_ones_own_student(teacher, student, school_class, in_school):
    import_roster(read_pasted_roster("name,number\nStudent,7"), teacher, school_class)
    assert school_class.students.get().number == "7"


def test_whole_numbers_written_with_a_point_are_the_same_numbers():
    roster = read_roster(b"Student ID,Name,Grade,Class\n1001.0,Ann Lee,7.0,A", "list.csv")
    assert [(one.number, one.classes) for one in roster.people] == [("1001", ["7A"])]
