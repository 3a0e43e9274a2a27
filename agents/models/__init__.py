from agents.models.assistant import Change, ChangeKind, Conversation, Turn
from agents.models.generation import Generation, Level, Progress, Slot, SlotState

__all__ = [
    "Change",
    "ChangeKind",
    "Conversation",
    "Generation",
    "Level",
    "Progress",
    "Slot",
    "SlotState",
    "Turn",
]
