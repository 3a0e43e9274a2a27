from exams.display import ShownImage, ShownQuestion, show_questions  # noqa: F401
