# In each web process. Tutor turns may hold 32 and /workflows/run 8, which leaves 24 for students' saves.
THREADS = 64
