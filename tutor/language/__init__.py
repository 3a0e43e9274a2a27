"""Rules about a learner's English, with no database or model: words, levels and mistakes."""
