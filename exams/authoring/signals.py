from django.dispatch import Signal

# Sent inside the saving transaction, with `exam`, `versions` and `by`, when questions were typed or edited.
# The checks by model live above this package, and start from here.
questions_changed = Signal()
