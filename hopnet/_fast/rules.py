"""The learning rules, as a few large matrix products."""

from itertools import pairwise

import numpy as np


def outer_sum(o: np.ndarray) -> np.ndarray:
    """o.T @ o for a table of ±1, exactly.

    A float32 has 24 bits and a sum needs few of them. So several rows of o.T go through the
    product as the digits of one number, in a large base, and are taken apart afterwards.
    """
    (count, size), bits = o.shape, (2 * len(o)).bit_length()
    o = o.astype(np.float32 if o.size * size >= 30_000 and bits < 25 else float)
    if size < 200 or count < 24 or bits > 12:
        return o.T.dot(o.copy())  # NumPy's way for a table and its own transpose is slower
    digits, base = 24 // bits, 2.0**bits
    rows = np.zeros((digits, -(-size // digits), count), o.dtype)
    rows.reshape(-1, count)[:size] = o.T
    sums = np.empty((digits, rows.shape[1], size), o.dtype)
    np.matmul(sum(row * base**k for k, row in enumerate(rows)), o, out=sums[0])
    for low, high in pairwise(sums):
        np.add(low, 1.5 * 2**23 * base, out=high)  # so large that the last digit is rounded off
        high -= 1.5 * 2**23 * base
        low -= high
        high *= 1 / base
    return sums.reshape(-1, size)[:size]


def fill_diagonal(square: np.ndarray, value: float) -> None:
    """For a table in one piece. NumPy's own takes longer than the rest of a small net does."""
    square.ravel()[:: len(square) + 1].fill(value)


def storkey(patterns: np.ndarray, start: np.ndarray | None = None) -> np.ndarray:
    """The weights by Storkey's rule, which are touched only once for each block of patterns.

    Off the diagonal, a pattern turns W into cW + o uᵀ + u oᵀ, with c = 1 + 2/N and
    u = (o/2 − W o)/N. Within a block, W o comes from the old W and the pairs (o, u) so far.
    W is kept as A + Aᵀ, which halves the work.
    """
    size, half = patterns.shape[1], None if start is None else start / 2
    c = 1 + 2 / size
    for first in range(0, len(patterns), 80):
        block = patterns[first : first + 80].astype(float)
        pairs = np.stack([block, block / (2 * c ** np.arange(len(block)))[:, None]], axis=1)
        if half is not None:
            pairs[:, 1] -= block @ half + block @ half.T
        rows, diagonal = pairs.reshape(-1, size), np.zeros(size)
        swap = np.arange(len(rows)) ^ 1  # u for o, and o for u
        for t, (o, u) in enumerate(pairs):  # u is kept divided by c^(t + 1)
            u -= rows[: 2 * t].dot(o)[swap[: 2 * t]].dot(rows[: 2 * t]) - diagonal * o
            u /= c * size
            diagonal += 2 * o * u
        change = block.T @ (pairs[:, 1] * c ** len(block))
        half = change if half is None else change + half * c ** len(block)
        np.fill_diagonal(half, 0)
    assert half is not None
    return half + half.T
