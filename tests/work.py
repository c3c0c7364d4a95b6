"""Counts work, so that a test of how it grows does not depend on the machine's speed."""

import sys


def steps_of(function, *arguments):
    """How many lines of Python a call runs."""
    count = 0

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        function(*arguments)
    finally:
        sys.settrace(earlier)
    return count


def grows_in_proportion(read, make, size):
    """Whether four times the input takes little more than four times the work."""
    read(make(2))  # imports and tables that are built on first use
    steps = steps_of(read, make(size))
    return steps_of(read, make(4 * size)) < 5 * steps
