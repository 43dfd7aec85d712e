import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

import hopnet as hn
from hopnet.recognizer import accepts, adjacent_pairs

EIGHTS, STORED = hn.datasets.eights(), hn.datasets.digits()
EIGHT_READER = hn.Recognizer(EIGHTS.patterns, EIGHTS.labels)
READER = hn.Recognizer(STORED.patterns, STORED.labels)


def noisy(digits, noise, copies=5):
    return hn.add_noise(digits.patterns.repeat(copies, axis=0), noise, seed=1)


@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=6)))
def test_adjacent_pairs_against_counting_them_one_by_one(grid):
    cells = np.argwhere(grid).tolist()
    pairs = sum([r + 1, c] in cells for r, c in cells) + sum([r, c + 1] in cells for r, c in cells)
    assert adjacent_pairs(grid.ravel(), grid.shape) == pairs


def test_scattered_changes_are_accepted_but_not_a_stroke_or_too_many():
    x = EIGHTS.patterns[0]
    rows, columns = np.divmod(np.arange(128), 8)
    scattered, stroke, half = (rows == columns), (rows == 3), (rows + columns) % 2 == 0
    verdicts = [accepts(np.where(flip, -x, x), x) for flip in (scattered, stroke, half)]
    assert verdicts == [True, False, False]


def test_the_seven_are_stable():
    assert hn.projection(EIGHTS.patterns).is_stable(EIGHTS.patterns).all()
    assert np.allclose(hn.newhop(EIGHTS.patterns).step(EIGHTS.patterns), EIGHTS.patterns)


@pytest.mark.parametrize(("noise", "least"), [(0.1, 0.99), (0.2, 0.99), (0.3, 0.85)])
def test_recall_of_the_seven_is_as_good_as_the_nearest_exemplar(noise, least):
    x, source = noisy(EIGHTS, noise, 300), np.arange(7).repeat(300)
    exact = (EIGHT_READER.read(x).recalled == EIGHTS.patterns[source]).all(axis=1).mean()
    baseline = ((x[:, None] != EIGHTS.patterns).sum(axis=2).argmin(axis=1) == source).mean()
    assert exact >= max(least, baseline - 0.02)


@pytest.mark.parametrize("noise", [0, 0.1])
def test_seven_eights_accept_unseen_eights_and_refuse_other_digits(noise):
    assert (EIGHT_READER.read(noisy(hn.datasets.unseen_eights(), noise)).label == "8").mean() >= 0.9
    assert (EIGHT_READER.read(noisy(hn.datasets.other_digits(), noise)).label == "8").mean() <= 0.1


@pytest.mark.parametrize("reader", [EIGHT_READER, READER], ids=["eights", "digits"])
def test_blank_black_and_pure_noise_are_none_but_still_recall_something(reader):
    specks = hn.add_noise(np.ones((50, 128)), 0.05, seed=0)
    pages = np.vstack([np.ones(128), -np.ones(128), specks, hn.random_patterns(300, 128, seed=0)])
    reading = reader.read(pages)
    assert set(reading.label) == {None}
    assert reading.recalled.shape == pages.shape and set(reading.recalled.ravel()) == {-1, 1}


@pytest.mark.parametrize(("noise", "least"), [(0, 0.98), (0.1, 0.97), (0.2, 0.93)])
def test_the_network_reads_ten_digits_in_unseen_fonts(noise, least):
    unseen = hn.datasets.unseen_digits()
    reading = READER.read(noisy(unseen, noise))
    assert (reading.label == unseen.labels.repeat(5)).mean() >= least
    stored = {tuple(x) for x in STORED.patterns}
    assert np.mean([tuple(x) in stored for x in reading.recalled]) >= 0.99


def test_every_stored_digit_recalls_itself():
    reading = READER.read(STORED.patterns)
    assert (reading.recalled == STORED.patterns).all() and (reading.label == STORED.labels).all()


def test_the_label_comes_from_the_network():
    reader = hn.Recognizer(STORED.patterns[:10], STORED.labels[:10])
    reader.network = hn.SoftmaxMemory(STORED.patterns[8])
    reading = reader.read(STORED.patterns[3])
    assert reading.label != "3" and (reading.recalled == STORED.patterns[8]).all()
    assert (reading.nearest == STORED.patterns[3]).all()


@given(st.integers(0, 2**32), st.floats(0, 0.5))
def test_a_batch_reads_as_its_rows_do(seed, noise):
    x = hn.add_noise(STORED.patterns[[1, 48, 333]], noise, seed)
    batch = READER.read(x)
    for row, label, recalled in zip(x, batch.label, batch.recalled, strict=True):
        alone = READER.read(row.astype(np.int8))
        assert alone.label == label and (alone.recalled == recalled).all()


def test_a_batch_too_large_to_read_at_once_keeps_its_order():
    stored = hn.random_patterns(5000, 128, seed=0)
    reading = hn.Recognizer(stored, range(5000)).read(stored[::10])
    assert reading.label.tolist() == list(range(0, 5000, 10))


def test_any_labels_any_shape_and_a_file(tmp_path):
    patterns = hn.random_patterns(3, 64 * 64, seed=0)
    hn.save_image(hn.add_noise(patterns[0], 0.2, seed=0), tmp_path / "x.png", (64, 64))
    reading = hn.Recognizer(patterns, [0, "b", "c"], (64, 64)).read(tmp_path / "x.png")
    assert reading.label == 0 and (reading.recalled == patterns[0]).all()


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: hn.Recognizer(EIGHTS.patterns, "88"), "2 labels for 7"),
        (lambda: hn.Recognizer(EIGHTS.patterns[:, :64], EIGHTS.labels), "shape="),
        (lambda: EIGHT_READER.read(np.ones(100)), "128"),
        (lambda: EIGHT_READER.read((EIGHTS.patterns[0] + 1) // 2), "0"),
    ],
)
def test_mistakes_are_explained(mistake, words):
    with pytest.raises(ValueError, match=words):
        mistake()


def test_the_digit_reader_reads_unseen_writers_and_print_and_refuses_noise():
    reader, hand = hn.DigitReader(), hn.datasets.unseen_handwritten()
    reading = reader.read(hand.patterns)
    assert (reading.label == hand.labels).mean() >= 0.95
    stored = {x.tobytes() for x in reader.patterns}
    assert all(x.tobytes() in stored for x in reading.recalled)
    unseen = hn.datasets.unseen_digits()
    for noise, least in (0, 0.98), (0.2, 0.93):
        assert (
            reader.read(noisy(unseen, noise, 2)).label == unseen.labels.repeat(2)
        ).mean() >= least
    assert list(reader.read([np.ones(128), -np.ones(128)]).label) == [None, None]
    # About 0.06% pass. With no limit on the energy, over 1% would.
    assert reader.read(hn.random_patterns(1000, 128, seed=1)).label.astype(bool).mean() < 0.005


def test_a_refusal_says_which_part_of_the_rule_was_broken():
    x = EIGHTS.patterns[0]
    stroke = np.where(np.arange(128) // 8 == 3, -x, x)
    reader = hn.Recognizer([x], ["8"])
    reasons = reader.read([x, stroke, hn.add_noise(x, 0.32, seed=0), np.ones(128)]).reason
    assert reasons[0] == "" and "blank" in reasons[3]
    assert "8 changed pixels form 7 adjacent pairs, and the rule allows 4" in reasons[1]
    assert "41 of 128 pixels, and the rule allows 38" in reasons[2]
