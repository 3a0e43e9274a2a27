"""What each question is to be about, and which part of the source it rests on."""
