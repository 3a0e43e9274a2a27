"""Are the questions good, and is the new model better?"""
