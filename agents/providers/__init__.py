"""Which model plays which role. Importing this loads no provider's library."""

from agents.providers.handles import ModelHandle, Role, forget_models, model_for, model_named, using_models

__all__ = ["ModelHandle", "Role", "forget_models", "model_for", "model_named", "using_models"]
