import signal

import pytest


@pytest.fixture
def hangups_are_heard():
    """Under nohup, the processes that a test starts would inherit the ignoring of SIGHUP."""
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield
    signal.signal(signal.SIGHUP, before)
