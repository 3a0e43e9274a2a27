"""Single items as platforms write them, and an export's item as a platform would read it."""

from html import escape

from lxml import etree

from exams.formats import write_exam
from exams.questions import ExamContent
from tests.exams.formats.lms.test_round_trips import files_of
from tests.exams.formats.outlines import read


def moodle(kind, fields):
    stem = '<questiontext format="html"><text>Do it.</text></questiontext>'
    return f'<quiz>\n<question type="{kind}">{stem}{fields}</question></quiz>'


def html_text(html):
    return f"<text>{escape(html)}</text>"


def qti21(declarations, body, rules=""):
    return f"<assessmentItem>{declarations}<itemBody><p>Do it.</p>{body}</itemBody>{rules}</assessmentItem>"


def declaration(key, mapping="", name="R", cardinality="multiple"):
    values = "".join(f"<value>{value}</value>" for value in key)
    return (
        f'<responseDeclaration identifier="{name}" cardinality="{cardinality}">'
        f"<correctResponse>{values}</correctResponse>{mapping}</responseDeclaration>"
    )


def choices(tag, names):
    """Each one's text is its identifier in small letters."""
    return "".join(f'<{tag} identifier="{name}">{name.lower()}</{tag}>' for name in names)


def qti12(kind, responses, conditions):
    field = f"<fieldlabel>question_type</fieldlabel><fieldentry>{kind}</fieldentry>"
    return (
        f"<questestinterop><item><itemmetadata><qtimetadata><qtimetadatafield>{field}</qtimetadatafield>"
        f"</qtimetadata></itemmetadata><presentation>{material('Do it.')}{responses}</presentation>"
        f"<resprocessing>{conditions}</resprocessing></item></questestinterop>"
    )


def material(text, attributes=""):
    return f"<material{attributes}><mattext>{text}</mattext></material>"


def labels(names):
    return "".join(f'<response_label ident="{n}">{material(n.lower())}</response_label>' for n in names)


def condition(score, names, response="R"):
    tests = "".join(f'<varequal respident="{response}">{name}</varequal>' for name in names)
    return f"<respcondition><conditionvar>{tests}</conditionvar><setvar>{score}</setvar></respcondition>"


def only_question(text):
    reading = read(text)
    [question] = reading.exam.questions
    return question, causes(reading)


def causes(result):
    return " ".join(f"{problem.effect}: {problem.cause}" for problem in result.problems)


def exported_item(question, name):
    files = files_of(write_exam(ExamContent((question,)), name).data)
    return etree.fromstring(next(data for data in files.values() if b"respons" in data))
