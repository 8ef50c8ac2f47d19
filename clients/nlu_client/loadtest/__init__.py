"""`nlu loadtest`: replays dialogs through the SDK, and checks and times every answer."""
