import cProfile
import pstats

import pytest

from benchmarks.scale import USUAL, usual_and_tenfold


def function_calls(job):
    """Unlike time, these do not depend on what else the machine is doing."""
    job()
    profile = cProfile.Profile()
    profile.runcall(job)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("noun", USUAL)
def test_ten_times_the_data_takes_at_most_ten_times_the_work(noun):
    for job, (usual, tenfold) in usual_and_tenfold(noun, function_calls).items():
        assert 0 < tenfold <= 10 * usual, job
