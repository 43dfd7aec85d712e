"""The learning rules of labs 4 to 6: from patterns, the rows o_s of a table O, to weights."""

import numpy as np
from numpy.typing import ArrayLike

from . import _fast
from .inputs import as_positive, as_storable, as_vectors, require_kept
from .language import later, tr
from .network import Network, sgn


def hebb(
    patterns: ArrayLike,
    alpha: float = 1,
    self_connections: bool = False,
    onto: Network | None = None,
) -> Network:
    """The outer-product rule, W = α Σ_s o_s o_sᵀ = α OᵀO, added to the weights of `onto` if given.

    Method 1 keeps the diagonal (`self_connections=True`). Method 2 sets it to zero.
    """
    o = as_storable(patterns, None if onto is None else onto.size)
    alpha = as_positive(alpha, "alpha")
    sums = _fast.outer_sum(o)  # o.T @ o
    if not self_connections:
        _fast.fill_diagonal(sums, 0)
    if onto is not None:
        return Network(onto.weights + alpha * sums.astype(float), onto.thresholds)
    return _fast.hebb_net(Network, o, alpha, sums)  # Network(alpha * sums)


def gram_schmidt(vectors: ArrayLike) -> np.ndarray:
    """Orthogonal unit vectors with the same span, one in each row.

    A vector that is a combination of the earlier ones adds nothing and is left out.
    """
    rows = np.atleast_2d(as_vectors(vectors, name=later("the vectors"))).astype(float)
    basis, rank = np.empty((min(rows.shape), rows.shape[1])), 0
    for vector in rows:
        rest = vector
        for _ in range(2):  # the second pass removes what rounding left over
            rest = rest - (basis[:rank] @ rest) @ basis[:rank]
        length = np.linalg.norm(rest)
        if length > 1e-9 * np.linalg.norm(vector):
            basis[rank], rank = rest / length, rank + 1
    return basis[:rank]


def projection(patterns: ArrayLike, self_connections: bool = False) -> Network:
    """The projection rule: Gram-Schmidt, then the outer product. Every pattern is stable."""
    o = as_storable(patterns)
    basis = gram_schmidt(o)
    weights = basis.T @ basis
    weights[np.abs(weights) < 1e-12] = 0  # what is left here is rounding error
    if not self_connections:
        np.fill_diagonal(weights, 0)
    net = Network(weights)
    # With a zero diagonal, H_i = (1 − P_ii) o_i. That has the sign of o_i, unless P_ii = 1.
    require_kept(sgn(net.field(o)) == o)
    return net


def storkey(patterns: ArrayLike, onto: Network | None = None) -> Network:
    """Storkey's rule, a pattern at a time, starting from the weights of `onto` if given.

    Δw_ij = (o_i o_j − o_i h_ji − h_ij o_j) / N, where h_ij = Σ w_ik o_k over k other than i and j.
    """
    if onto is None:
        return Network(_fast.storkey(as_storable(patterns)))
    if onto.weights.diagonal().any() or not np.allclose(onto.weights, onto.weights.T):
        raise ValueError(tr("Storkey's rule adds only to symmetric weights with a zero diagonal."))
    return Network(_fast.storkey(as_storable(patterns, onto.size), onto.weights), onto.thresholds)
