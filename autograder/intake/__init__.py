"""Maps the files that were handed in to (student, notebook).

`collect` lists the uploads from their names. `read` opens one, and runs none of its code.
"""

from autograder.intake.collecting import collect, one_upload
from autograder.intake.reading import Work, read
from autograder.intake.uploads import Upload

__all__ = ["Upload", "Work", "collect", "one_upload", "read"]
