"""Telling staff of a safety alert by e-mail or webhook. A notice holds a link, and nothing of the child."""
