import signal

import pytest


@pytest.fixture
def hangups_are_heard():
    """Under nohup or in the background, what a test starts would inherit ignored signals."""
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    interrupt = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGHUP, before)
    signal.signal(signal.SIGINT, interrupt)
