import gc

import pytest

from doppleganger.core.garbage import collector_paused


def test_the_collector_runs_again_even_after_a_fault():
    with pytest.raises(KeyError, match="False"), collector_paused():
        raise KeyError(gc.isenabled())
    assert gc.isenabled()


def test_an_inner_pause_does_not_end_the_outer_one():
    with collector_paused():
        with collector_paused():
            pass
        assert not gc.isenabled()
