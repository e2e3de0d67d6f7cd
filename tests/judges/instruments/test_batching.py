import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from auditor_judges.instruments.matcher.batching import Batcher
from tests.support.processes import until


@pytest.mark.parametrize("broken", [False, True])
def test_calls_that_wait_share_a_batch_and_each_gets_its_own_rows_or_the_error(broken):
    batches, go = [], threading.Event()

    def run(items):
        batches.append(items)
        go.wait()
        if broken and len(items) > 1:
            raise MemoryError
        return np.array(items) * 10

    batcher = Batcher(run)
    with ThreadPoolExecutor(3) as pool:
        first = pool.submit(batcher, [1])
        until(lambda: batches)
        later = [pool.submit(batcher, items) for items in ([2, 3], [4])]
        until(lambda: len(batcher._waiting) == 2)
        go.set()
    assert [len(batch) for batch in batches] == [1, 3] and first.result().tolist() == [10]
    if broken:
        assert all(isinstance(call.exception(), MemoryError) for call in later)
    else:
        assert [call.result().tolist() for call in later] == [[20, 30], [40]]
