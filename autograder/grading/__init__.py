"""Marks uploads against the hidden tests. All of this is trusted; answers run in `sandbox`.

batch        grades the uploads whose bytes or fingerprints changed, and stores the results
pool         one worker a core
worker       reads an upload and marks its notebooks
scoring      marks one notebook with otter_tests, which call `hidden`
"""
