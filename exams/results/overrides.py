from exams.hand_marks.marks import override_mark as override_mark
