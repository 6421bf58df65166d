"""What an update writes among a student's cells. Each is one fixed line, by which it is known
from the student's own prose."""

REWORDED = (
    "> **Updated.** This question was reworded after you had started it. Your answer is below: "
    "read the question again, and make sure that it still fits."
)
ASKED_AGAIN = (
    "> **Updated: answer this again.** The question is not as it was in your notebook. What you "
    "said is kept with `earlier_` before its name, and does not count."
)
DROPPED = "> **Updated.** The next cell answers a question that is no longer asked."
EDITED = (
    "> **Updated.** You had edited the next cell, and the course has since changed it. Your copy "
    "comes first, and then the course's. Delete yours if you no longer need it."
)
ALL = (REWORDED, ASKED_AGAIN, DROPPED, EDITED)
