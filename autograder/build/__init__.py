"""masters + reference + exercise specs -> otter assign -> notebooks/, solutions/ and the tests."""
