"""One module an explorer. Students read these, so none holds the answer to an exercise."""
