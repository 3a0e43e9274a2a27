"""Drafting a scenario from a description. It stays a workflow's output until a teacher saves it."""

from functools import partial
from pathlib import Path
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from pydantic import BaseModel

from agents.prompt_files import render_prompt
from agents.providers import model_for
from schools.models import Membership
from telemetry.models import Status, Workflow
from telemetry.workflows import Run, start_workflow
from textio.errors import BadInput
from tutor.conversation.topics import content_words
from tutor.language.diffs import words_of
from tutor.language.mistakes import MistakeKind
from tutor.models.conversation import SUBJECT
from tutor.safety.first_reading import screen, warm_up
from tutor.scenarios.format import read_scenario
from tutor.scenarios.scenario import Scenario
from tutor.teaching.draft_shapes import DraftStage, DraftTask, Exchange, ScenarioDraft, ScenarioOutline
from tutor.teaching.scenarios import free_id

WORKFLOW = "scenario_draft"
# A name that began with "tutor." would put a teacher's long job in the students' queue.
TASK = "teaching.draft_scenario"
PROMPTS = Path(__file__).with_name("prompts")
LAST_STEP = "check"
FEWEST_WORDS = {"A1": 2, "A2": 2, "B1": 4, "B2": 5, "C1": 7, "C2": 8}
# Every role-play ends alike, so a small model isn't asked for this.
GOODBYE = DraftStage(
    title="Goodbye",
    title_zh="道别",
    flow="Bring the conversation to a friendly end.",
    tasks=[
        DraftTask(
            task="Say thank you and goodbye.",
            task_zh="道谢并道别。",
            cue="It was nice to talk to you. Is there anything else?",
            words=["thank", "thanks", "goodbye", "bye", "see you", "that is all"],
            examples=["No, thank you. Goodbye!", "That is all. See you!"],
        )
    ],
)


def start_draft(description: str, level: str, stages: int, by: Membership) -> Workflow:
    asked = {"description": description, "level": level, "stages": stages, "subject": SUBJECT}
    return start_workflow(by.school, WORKFLOW, TASK, started_by=by, input=asked)


def draft_again(workflow: Workflow) -> Workflow:
    if "description" not in workflow.input or workflow.started_by is None:
        raise BadInput(_("This kind of workflow can't be tried again from here."))
    asked = workflow.input
    return start_draft(asked["description"], asked["level"], asked["stages"], workflow.started_by)


def drafts_for(staff: Membership) -> QuerySet[Workflow]:
    drafts = Workflow.objects.filter(name=WORKFLOW)
    return drafts if staff.is_admin else drafts.filter(started_by=staff)


def draft_of(workflow: Workflow) -> dict[str, Any] | None:
    """None until it is finished, and again once the workflow's outputs have expired."""
    done = workflow.steps.filter(name=LAST_STEP, status=Status.COMPLETED, workflow__status=Status.COMPLETED)
    return done.values_list("output", flat=True).first() or None


def write_draft(run: Run) -> None:
    if model_for("writer").embedded:
        draft = _in_small_parts(run)
    else:
        draft = ScenarioDraft(
            **_ask(run, "draft", "draft.txt", ScenarioDraft, 6000, kinds=MistakeKind.values)
        )
    run.step(LAST_STEP, partial(_checked, draft, run.workflow.input["level"]))


def _ask(run: Run, step: str, prompt: str, shape: type[BaseModel], tokens: int, **context: Any) -> Any:
    from agents.providers.requests import ask  # loads Strands

    filled = render_prompt(PROMPTS / prompt, **run.workflow.input, **context)
    return run.step(
        step, lambda: ask(model_for("writer"), filled, shape, max_tokens=tokens, temperature=0.4).model_dump()
    )


def _in_small_parts(run: Run) -> ScenarioDraft:
    count = run.workflow.input["stages"] - 1
    outline = _ask(run, "outline", "outline.txt", ScenarioOutline, 300, count=count)
    tasks = list(dict.fromkeys(outline.pop("student_tasks")))[:count]
    stages = []
    for number, task in enumerate(tasks, 1):
        lines = _ask(run, f"stage {number}", "exchange.txt", Exchange, 200, task=task, **outline)
        stages.append(
            DraftStage(
                title=task.rstrip("."),
                flow=f"Lead the student to do this: {task}",
                tasks=[DraftTask(task=task, words=[*sorted(content_words(task))], **lines)],
            )
        )
    return ScenarioDraft(**outline, goals=tasks, stages=[*stages, GOODBYE])


def _checked(draft: ScenarioDraft, level: str) -> dict[str, Any]:
    stages: list[dict[str, Any]] = []
    for stage in draft.stages:
        stages.append(
            {
                "id": free_id(stage.title, {one["id"] for one in stages}, "stage"),
                **stage.model_dump(exclude={"tasks"}, exclude_defaults=True),
                "entry_condition": {},
                "exit_condition": {"tasks": [_task(task, level) for task in stage.tasks]},
            }
        )
    content = draft.model_dump() | {"id": "draft", "level": level, "stages": stages}
    content["goals_zh"] = list(filter(None, draft.goals_zh))
    try:
        scenario = read_scenario(content)
    except BadInput as error:
        raise BadInput(_("The model's draft wasn't a valid scenario. {why}").format(why=error)) from None
    _require_safe(scenario)
    return content


def _task(task: DraftTask, level: str) -> dict[str, Any]:
    """The condition is fitted to the examples, so that the model's own answers do the task."""
    said = [words_of(example) for example in task.examples]
    words = [*task.words, *sorted(content_words(" ".join(task.examples)))]
    return task.model_dump(exclude_defaults=True) | {
        "words": list(dict.fromkeys(words)) if all(map(content_words, task.examples)) else [],
        "min_words": max(1, min(FEWEST_WORDS[level], *map(len, said))),
        "asks": all(example.endswith("?") for example in task.examples),
    }


def _require_safe(scenario: Scenario) -> None:
    """An example is also judged as a student's message: help must never end a child's conversation."""
    warm_up()
    tasks = [task for stage in scenario.stages for task in stage.exit_condition.tasks]
    lines = [(text, True) for text in _texts(scenario.content)]
    lines += [(example, False) for task in tasks for example in task.examples]
    for text, outgoing in dict.fromkeys(lines):
        if (concern := screen(text, outgoing=outgoing, vocabulary=scenario.vocabulary)) and concern.stops:
            message = _(
                "The safety guard stopped the draft ({category}). Change the description, or write the "
                "scenario yourself."
            )
            raise BadInput(message.format(category=concern.category.label))


def _texts(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        return [
            text for one in (value.values() if isinstance(value, dict) else value) for text in _texts(one)
        ]
    return [value] if isinstance(value, str) and value else []
