"""The update rule, applied quickly. Read `walk` first: the others give exactly its result.

No function here sums a field afresh. Each is handed states `x` and half their fields `h`, and
changes both in place. When neuron j flips, every field moves by twice column j of W, so `h` moves
by that column, which is stored as the row `columns[j]`. Ties are settled beforehand (see
`wiring`), so a neuron is unstable exactly when x * h < 0.
"""

import numpy as np

BLOCK = 64  # steps that `sweep` solves together

# Neurons, and the weights by which each acts on those updated after it (None: all at once).
Block = tuple[slice | list[int], np.ndarray | None]


def walk(x: np.ndarray, h: np.ndarray, columns: np.ndarray, neurons: list[int]) -> None:
    """One cue, one neuron after another. Bytes are quicker to read one by one than arrays are."""
    down, pulled_down = bytearray(np.signbit(x)), bytearray(np.signbit(h))
    signs = np.frombuffer(pulled_down, bool)
    for i in neurons:
        if down[i] != pulled_down[i]:
            (np.add if down[i] else np.subtract)(h, columns[i], h)
            x[i], down[i] = 2 * down[i] - 1, pulled_down[i]
            np.signbit(h, signs)
            if down == pulled_down:
                return


def leap(x: np.ndarray, h: np.ndarray, columns: np.ndarray, group: np.ndarray) -> None:
    """One cue, all the neurons of a group at once."""
    flips = group[np.signbit(x * h)[group]]
    x[flips] = new = -x[flips]
    h += new.dot(columns.take(flips, 0))


def is_sure(flips: np.ndarray, h: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """Whether no field changes sign, whichever of these flips (±1, or 0 for none) are made.

    If they are those of the unstable neurons, each flips at its first turn and nothing else does.
    """
    middle = flips.dot(columns)  # of the range that a whole field can reach
    middle += h
    middle += h
    return (np.abs(middle, middle) > np.abs(flips).dot(np.abs(columns))).all(-1)


def visit(x: np.ndarray, h: np.ndarray, neurons: np.ndarray) -> None:
    """Many cues that are sure, each with its row of `neurons`. `h` keeps only its signs right."""
    visited = np.zeros(x.size, np.int8)
    visited[neurons + np.arange(0, x.size, x.shape[1])[:, None]] = -2
    x *= visited.reshape(x.shape) * ((x < 0) != (h < 0)) + np.int8(1)


def hop(x: np.ndarray, h: np.ndarray, columns: np.ndarray, neurons: np.ndarray) -> None:
    """Many cues, each with its own row of `neurons` to visit.

    Most steps change nothing. So every cue looks a little way ahead, hops to the first step that
    would flip a neuron, and makes that flip, all cues in the same array operations.
    """
    (cues, steps), size = neurons.shape, x.shape[1]
    look = 24 + 8000 // cues  # steps; with fewer cues, a longer look costs no more
    places = np.zeros(neurons.size + look, np.int32 if x.size < 2**31 else int)  # in the flat x
    offsets = np.arange(0, x.size, size, dtype=places.dtype)[:, None]
    np.add(neurons, offsets, out=places[:-look].reshape(cues, steps))
    windows = np.ndarray((neurons.size, look), places.dtype, places, 0, places.strides * 2)
    at = np.arange(0, neurons.size, steps)  # each cue's next step, in `places`
    end, down = at + steps, x < 0
    unstable = down != (h < 0)
    while len(at):
        ahead = unstable.take(windows[at], mode="clip")  # skips a check
        ahead[:, -1] = True  # so it stops at the end of the window, at the latest
        at += ahead.argmax(axis=1)
        place = places.take(at)
        place = place[unstable.take(place) & (at < end)]  # a window may reach past its row
        who, new = place // size, -x.take(place)
        x.put(place, new)
        down.put(place, new < 0)
        field = columns.take(place - who * size, axis=0)
        field *= new[:, None]
        field += h.take(who, axis=0)
        h[who], unstable[who] = field, down.take(who, axis=0) != (field < 0)
        at += 1
        going = at < end
        at, end = at[going], end[going]


def sweep(
    x: np.ndarray,
    h: np.ndarray,
    columns: np.ndarray,
    blocks: list[Block],
    noise: np.ndarray | None = None,
    readout: np.ndarray | None = None,
) -> None:
    """Many cues that visit the same neurons in the same order, a block of them at a time.

    Within a block, a neuron's field depends only on the flips before its own turn. So guess the
    flips, correct each field for the earlier ones, and repeat until the guess stands. The first
    neuron is right at once, the second after one pass, and so on; a few passes usually do for all.

    With a `readout`, `h` holds overlaps in place of fields, and the fields are `h @ readout`.
    """
    for neurons, earlier in blocks:
        was_up = (x[:, neurons] > 0).astype(x.dtype)
        field = h[:, neurons] if readout is None else h.dot(readout[:, neurons])
        field = field.copy() if noise is None else field + noise[:, neurons]
        up, guess = field >= 0, None
        change = up.astype(x.dtype) - was_up
        while earlier is not None and guess != (guess := up.tobytes()):
            pull = change.dot(earlier)
            up = np.add(pull, field, pull) >= 0
            np.subtract(up.astype(x.dtype), was_up, change)
        x[:, neurons] += 2 * change
        h += change.dot(columns[neurons])


def serial_blocks(columns: np.ndarray, neurons: list[int], most: int = BLOCK) -> list[Block]:
    """Cut a serial order into blocks with no neuron twice in one."""
    parts: list[dict[int, None]] = [{}]
    for i in neurons:
        if len(parts[-1]) == most or i in parts[-1]:
            parts.append({})
        parts[-1][i] = None
    indexes = [as_index(list(part)) for part in parts]
    return [(i, np.triu(columns[i][:, i], 1)) for i in indexes]


def as_index(neurons: list[int]) -> slice | list[int]:
    """A slice where the neurons are consecutive, since NumPy copies nothing for a slice."""
    if neurons and neurons == list(range(neurons[0], neurons[-1] + 1)):
        return slice(neurons[0], neurons[-1] + 1)
    return neurons
