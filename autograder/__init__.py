"""Staff only: exercise specs, the build, intake, the confined runner and reports."""
