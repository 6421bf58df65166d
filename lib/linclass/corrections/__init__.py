"""Moves a student's work into a newer version of its notebook.

document.py  a notebook's file, and which of its cells are still as they were handed out
questions.py where each question's text and answer are
merge.py     the new notebook, with the student's cells in it
updating.py  replaces the file, and keeps the old one
offer.py     the button under a notebook's last cell
"""
