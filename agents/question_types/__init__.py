"""What models need to know of each question type, in folders named as in `exams.question_types`.

In a folder, `writer.py` holds the type's reply schema and repairs, `recipes.py` how the embedded model writes
it, `solver.py` how a blind solver sits it, and `proposer.py` how that solver finds a key that is missing.
"""
