import json

import pytest
from django.core.management import CommandError, call_command

from tests.exams.formats.outlines import outlines, read


@pytest.fixture
def bank(tmp_path):
    path = tmp_path / "bank.txt"
    path.write_bytes("1、哪个是偶数？\nA、三 B、四\n答案：B\n2、1+1=____\n答案：2\n".encode("gb18030"))
    return str(path)


def test_the_result_goes_to_standard_output(bank, capsys):
    call_command("convert", bank, to="json")
    printed = capsys.readouterr()
    assert [question["stem"] for question in json.loads(printed.out)["questions"]] == [
        "哪个是偶数？",
        "1+1=____",
    ]
    assert not printed.err


def test_what_is_left_out_is_named_with_exit_3_and_the_rest_is_written(bank, capsys):
    with pytest.raises(SystemExit, match="3"):
        call_command("convert", bank, to="aiken")
    printed = capsys.readouterr()
    assert printed.out == "哪个是偶数？\nA. 三\nB. 四\nANSWER: B\n"
    assert "Question 2 (q2, “1+1=____”): left out" in printed.err


@pytest.mark.parametrize(
    ("student", "first"), [(False, "哪个是偶数？ | 三, *四"), (True, "哪个是偶数？ | 三, 四")]
)
def test_the_two_word_copies(bank, tmp_path, student, first):
    call_command("convert", bank, to="docx", output=str(tmp_path / "out"), student=student)
    assert outlines(read((tmp_path / "out").read_bytes()))[0] == first


@pytest.mark.parametrize("options", [{"student": True}, {"output": "/"}])
def test_bad_usage_exits_with_2(bank, options):
    with pytest.raises(CommandError) as refusal:
        call_command("convert", bank, to="json", **options)
    assert refusal.value.returncode == 2
