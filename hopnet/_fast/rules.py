"""The learning rules, as a few large matrix products."""

from itertools import pairwise

import numpy as np


def matmul(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """a @ b for tables of ±1, exactly.

    A float32 has 24 bits and a sum needs few of them. So several rows of `a` go through the
    product as the digits of one number, in a large base, and are taken apart afterwards.
    """
    if a.size * len(a) < 30_000:  # too small to be worth a second type
        return a.astype(float, "C").dot(b.astype(float))
    bits = (2 * len(b)).bit_length()
    kind, digits, base = np.float32 if bits < 25 else float, 24 // bits, 2.0**bits
    if digits < 2 or len(b) < 24 or len(a) < 200:
        return a.astype(kind, "C").dot(b.astype(kind))
    rows = np.zeros((digits, -(-len(a) // digits), len(b)), kind)
    rows.reshape(-1, len(b))[: len(a)] = a
    sums = np.empty((digits, rows.shape[1], b.shape[1]), kind)
    np.matmul(sum(row * base**k for k, row in enumerate(rows)), b.astype(kind), out=sums[0])
    for low, high in pairwise(sums):
        np.add(low, 1.5 * 2**23 * base, out=high)  # so large that the last digit is rounded off
        high -= 1.5 * 2**23 * base
        low -= high
        high *= 1 / base
    return sums.reshape(-1, b.shape[1])[: len(a)]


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
