"""The formats of learning platforms: Moodle XML, QTI 1.2 as Canvas spells it, and QTI 2.1.

A type's share of these and of GIFT is its part `lms`. For FORMAT in moodle, gift, qti12 and qti21 it has:

    read_FORMAT(item) -> Question | None   None if the item is another type's; see that format's `Item`
    write_FORMAT(question, …) -> Parts     see that format's `Parts`

and it names what it reads of QTI in QTI12_KINDS (Canvas's types) and QTI21_INTERACTIONS. Either function
raises CannotCarry to leave a question out. What every question has (id, points, explanation) isn't its job.
"""
