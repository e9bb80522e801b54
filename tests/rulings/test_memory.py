import pytest

from rulings.memory import with_room_for_calls


def test_recursion_with_room_maps_no_memory_over_and_over():
    resource = pytest.importorskip("resource")

    def depth(left):
        return left and 1 + depth(left - 1)

    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    assert with_room_for_calls(lambda: sum(depth(400) for _ in range(1000))) == 400_000
    assert resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before < 1000  # Without room, about 8,000.
