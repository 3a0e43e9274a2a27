"""The XML formats of learning platforms: Moodle XML, QTI 1.2 and QTI 2.1."""
