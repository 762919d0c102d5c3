import numpy as np
import pytest

from games.engine.odds.words import as_words, count_bits, nth_bits


@pytest.mark.parametrize("members", [1, 63, 64, 65, 128, 420])
@pytest.mark.parametrize("share", [0.02, 0.5, 1])
def test_every_member_of_every_set_is_found_by_its_rank(members, share):
    flags = np.random.default_rng(0).random((30, members)) < share
    words = as_words(flags)
    assert count_bits(words).tolist() == flags.sum(axis=1).tolist()
    sets, expected = np.nonzero(flags)
    ranks = flags.cumsum(axis=1)[flags] - 1
    assert nth_bits(words[:, sets], ranks).tolist() == expected.tolist()
