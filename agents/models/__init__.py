from agents.models.assistant import Change, ChangeKind, Conversation, Turn
from agents.models.generation import Generation, Level, Progress, Slot, SlotState
from agents.models.school_model import ModelChoice, ModelRole, ModelTest, SchoolModel

__all__ = [
    "Change",
    "ChangeKind",
    "Conversation",
    "Generation",
    "Level",
    "ModelChoice",
    "ModelRole",
    "ModelTest",
    "Progress",
    "SchoolModel",
    "Slot",
    "SlotState",
    "Turn",
]
