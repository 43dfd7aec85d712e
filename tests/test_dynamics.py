"""Runs, against a published run, the textbook loop and exact Markov chains."""

import itertools

import numpy as np
import pytest
import textbook
from hypothesis import given
from hypothesis import strategies as st

import hopnet as hn
from hopnet._fast import updates
from hopnet.runs import iterate
from hopnet.schedules import make_plan

NAMES = ["random", "shuffled", "cyclic", "parallel"]
seeds = st.integers(0, 10**6)

# The run printed at blog.csdn.net/passeddust/article/details/83847875. The weights are a
# reconstruction. Each printed row stands for the number of steps before it.
FIVE = hn.Network(
    [[0, 1, 5, 8, 8], [1, 0, 2, 1, 8], [5, 2, 0, 4, 8], [8, 1, 4, 0, 1], [8, 8, 8, 1, 0]],
    [10, -2, 3, 1, 5],
)
START = [1, 1, -1, -1, -1]
PICKS = [1, 3] + [2, 4, 1, 3] * 2 + [2, 4, 1, 0, 2, 3] + [0, 1, 2, 3, 4, 0] * 4
PRINTED = (
    1 * [([1, -1, -1, -1, -1], 1)]
    + 12 * [([1, -1, -1, 1, -1], -1)]
    + 2 * [([-1, -1, -1, 1, -1], -33)]
    + 25 * [([-1, -1, -1, -1, -1], -63)]
)


def small_net(rng, size):
    """Small integers, so that ties are common. Often asymmetric, or with a diagonal."""
    w = rng.integers(-2, 3, (size, size))
    if rng.random() < 0.5:
        w = np.triu(w, 1) + np.triu(w, 1).T
    return w, rng.integers(-2, 3, size)


def some_groups(rng, size):
    """Groups that cover all neurons: of one or of several, with some neurons coming twice."""
    order = rng.permutation([*range(size), *rng.integers(size, size=rng.integers(3))])
    parts = len(order) if rng.random() < 0.5 else rng.integers(1, size + 1)
    return [part.tolist() for part in np.array_split(order, parts)]


def test_the_forty_step_run():
    steps = FIVE.trace(START, PICKS, steps=40)
    assert [(step.state.tolist(), step.energy) for step in steps] == PRINTED


def test_run_does_not_stop_in_the_idle_stretch():
    run = FIVE.run(START, PICKS)
    assert (run.state.tolist(), run.outcome) == ([-1] * 5, "stable")
    assert FIVE.run(START, PICKS, max_steps=13).outcome == "limit"
    assert len(list(FIVE.trace(START, PICKS))) == 16


@given(seeds, st.integers(1, 8), st.sampled_from([1, 3, 40]), st.sampled_from([0, 1, 7, 12, 999]))
def test_fixed_schedules_match_the_textbook(seed, size, cues, limit):
    rng = np.random.default_rng(seed)
    w, theta = small_net(rng, size)
    x, groups = hn.random_patterns(cues, size, rng), some_groups(rng, size)
    each = [[i] for i in range(size)]
    for schedule, plain in [("cyclic", each), ("parallel", [range(size)]), (groups, groups)]:
        run = hn.Network(w, theta).run(x, schedule, max_steps=limit)
        expected = [textbook.run_in_turn(w, theta, cue, plain, limit) for cue in x]
        assert list(zip(run.state.tolist(), run.outcome, strict=True)) == expected


@pytest.mark.parametrize("size", [65, 150])
def test_sweeps_of_several_blocks_match_the_textbook(size):
    rng = np.random.default_rng(size)
    w, theta = rng.integers(-2, 3, (size, size)), rng.integers(-2, 3, size)
    x = hn.random_patterns(30, size, rng)
    for order in [list(range(size)), [*rng.permutation(size), *rng.integers(size, size=40)]]:
        expected = x.copy()
        for i in (order * 3)[:-5]:
            expected[:, i] = np.where(expected @ w[i] >= theta[i], 1, -1)
        run = hn.Network(w, theta).run(x, order, max_steps=3 * len(order) - 5)
        assert np.array_equal(run.state, expected)


@given(seeds, st.integers(1, 9), st.integers(1, 80))
def test_hop_matches_the_textbook(seed, size, steps):
    rng = np.random.default_rng(seed)
    w, theta = small_net(rng, size)
    cues, neurons = hn.random_patterns(5, size, rng), rng.integers(size, size=(5, steps))
    x = cues.astype(float)
    updates.hop(x, (x @ w.T - theta + 0.5) / 2, w.T.astype(float), neurons)
    for state, order, result in zip(cues.tolist(), neurons, x, strict=True):
        for i in order:
            state = textbook.update(w, theta, state, [i])
        assert result.tolist() == state


@given(seeds, st.integers(1, 7))
def test_every_traced_step_is_a_textbook_step_and_run_ends_there(seed, size):
    rng = np.random.default_rng(seed)
    w, theta = small_net(rng, size)
    net, cue = hn.Network(w, theta), hn.random_patterns(1, size, rng)[0]
    held, groups = rng.permutation(size)[: rng.integers(3)].tolist(), some_groups(rng, size)
    for schedule in [*NAMES, groups, hn.Drawn(groups)]:
        x, steps = cue.tolist(), list(net.trace(cue, schedule, seed, 25, held))
        assert len(steps) == 25
        for step in steps:
            assert not set(step.neurons) & set(held)
            x = textbook.update(w, theta, x, step.neurons)
            assert (step.state.tolist(), step.energy) == (x, textbook.energy(w, theta, x))
        run = net.run(cue, schedule, seed, 25, held)
        assert (run.outcome == "stable") == textbook.is_stable(w, theta, x, held)
        assert run.outcome == "cycle" or run.state.tolist() == x


# Scales that put the fields well under, about at and far over what float32 holds exactly.
@given(seeds, st.integers(1, 9), st.sampled_from([1, 0.1, 2**16, 2**18, 2**21, 2**23, 2**30]))
def test_run_is_the_plain_loop(seed, size, scale):
    rng = np.random.default_rng(seed)
    (w, theta), (fine_w, fine_theta) = small_net(rng, size), small_net(rng, size)
    fine = scale > 1  # where the large parts cancel, the small ones decide
    net = hn.Network(w * scale + fine * fine_w, theta * scale + fine * fine_theta)
    cues, groups = hn.random_patterns(2, size, rng), some_groups(rng, size)
    held = rng.permutation(size)[: rng.integers(3)]
    for schedule in [*NAMES, groups, hn.Drawn(groups)]:
        run = net.run(cues[0], schedule, seed, 20, held)
        *_, last = net.trace(cues[0], schedule, seed, 20, held)
        assert (run.outcome == "stable") == net.is_stable(last.state, held)
        assert run.outcome == "cycle" or np.array_equal(run.state, last.state)


@given(seeds, st.sampled_from([2, 9, 70]), st.sampled_from([3, 40]), st.sampled_from([1, 2**22]))
def test_each_cue_of_a_batch_follows_its_draws(seed, size, cues, scale):
    rng = np.random.default_rng(seed)
    w, theta = small_net(rng, size)
    net, x = hn.Network(w * scale + w.T, theta), hn.random_patterns(cues, size, rng)
    held = rng.permutation(size)[: rng.integers(2)]
    for schedule in ["random", "shuffled"]:
        plan, draws, now = make_plan(schedule, size, held), np.random.default_rng(seed), x.copy()
        for _ in range(2):
            going = np.flatnonzero(~net.is_stable(now, held))
            for i in np.ravel(plan.groups)[plan.round(draws, len(going))].T:
                now[going, i] = np.where(net.field(now)[going, i] >= 0, 1, -1)
        assert np.array_equal(net.run(x, schedule, seed, 2 * len(plan.groups), held).state, now)


@given(seeds, st.integers(1, 6))
def test_a_cue_is_sure_just_when_no_choice_of_its_flips_turns_a_field(seed, size):
    rng = np.random.default_rng(seed)
    (w, theta), x = small_net(rng, size), hn.random_patterns(1, size, rng)[0]
    end = np.where(w @ x >= 2 * theta, 1, -1)
    between = np.array(list(itertools.product(*({a, b} for a, b in zip(x, end, strict=True)))))
    expected = ((between @ w.T >= 2 * theta) == (end > 0)).all()
    assert updates.is_sure((end - x) / 2, (w @ x - 2 * theta + 0.5) / 2, w.T) == expected


@given(seeds, st.integers(1, 9), st.sampled_from([1, 5, 60]), st.sampled_from([1, 0.37]))
def test_recall_follows_its_draws_to_the_end_though_many_cues_are_sure(seed, count, cues, scale):
    rng = np.random.default_rng(seed)
    patterns = hn.random_patterns(count, 40, rng)
    net = hn.hebb(patterns) if scale == 1 else hn.Network(scale * hn.hebb(patterns).weights, 0.1)
    x = hn.add_noise(patterns[rng.integers(count, size=cues)], rng.choice([0.05, 0.2]), rng)
    held = rng.permutation(40)[: rng.integers(2)]
    for schedule in ["random", "shuffled"]:
        plan, draws, now = make_plan(schedule, 40, held), np.random.default_rng(seed), x.copy()
        while len(going := np.flatnonzero(~net.is_stable(now, held))):
            for i in np.ravel(plan.groups)[plan.round(draws, len(going))].T:
                now[going, i] = np.where(net.field(now)[going, i] >= 0, 1, -1)
        shared, given = np.random.default_rng(seed), x[0] if cues == 1 else x
        for source in seed, shared:
            assert np.array_equal(
                np.atleast_2d(net.run(given, schedule, source, None, held).state), now
            )
        assert shared.random() == draws.random()


@pytest.mark.parametrize("power", range(19, 34))
def test_a_field_of_one_decides_however_large_the_weights(power):
    """Neuron 0 moves last. Its field is −1 or 0, after a swing that float32 would round."""
    big = 2**power + 1
    for theta, expected in [(1, -1), (0, 1)]:
        net = hn.Network([[0, big, -big], [0, 0, 0], [0, 0, 0]], [theta, -1, -1])
        for x in hn.all_states(3):
            assert net.run(x, [1, 2, 0]).state.tolist() == [expected, 1, 1]
        assert (net.run(np.tile(hn.all_states(3), (9, 1)), seed=0).state == [expected, 1, 1]).all()


def test_trace_goes_through_update_and_field():
    class Contrary(hn.Network):
        def field(self, x):
            return -super().field(x)

    steps = Contrary([[0, 1], [1, 0]]).trace([1, 1], "cyclic")
    assert [step.state.tolist() for step in steps] == [[-1, 1]]


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_overflow_is_never_called_stable():
    net, x = hn.Network(np.full((4, 4), 1e308)), [1, 1, -1, -1]
    newhop = hn.newhop([[1] * 16, [-1] * 16])
    calls = [net.run, net.is_stable, lambda x: list(net.trace(x)), lambda x: net.fixed_points()]
    for call in [*calls, lambda x: iterate(lambda a: a * np.nan, np.array(x), None)]:
        with pytest.raises(ValueError, match="overflow"):
            call(x)
    with pytest.raises(ValueError, match="overflow"):
        hn.newhop(hn.random_patterns(4, 64, 0)).run(1.7e308 * hn.random_patterns(4, 64, 0))
    assert newhop.run(np.full(16, 1e200)).state.tolist() == [1] * 16


@pytest.mark.parametrize("seed", range(12))
def test_run_ends_where_an_open_ended_trace_ends(seed):
    rng = np.random.default_rng(seed)
    net, cue = hn.Network(*small_net(rng, 4)), hn.random_patterns(1, 4, rng)[0]
    for schedule in [*NAMES, hn.Drawn([[0, 1], [2, 3]])]:
        states = [cue, *(step.state for step in net.trace(cue, schedule, seed))]
        assert np.array_equal(net.run(cue, schedule, seed).state, states[-1])


@pytest.mark.parametrize("schedule", ["random", "shuffled", hn.Drawn([[0, 1], [2], [3]])])
def test_each_cue_of_a_batch_draws_its_own_order(schedule):
    """After four steps, compare with every equally likely order gone through by hand."""
    w, theta = [[0, -2, 1, 0], [-2, 0, -1, 1], [1, -1, 0, -2], [0, 1, -2, 0]], [0, 0, 0, 0]
    groups = getattr(schedule, "groups", [[0], [1], [2], [3]])
    shuffled = schedule == "shuffled"
    orders = itertools.permutations(groups) if shuffled else itertools.product(groups, repeat=4)
    exact = np.zeros(16)
    for order in orders:
        x = [1, 1, 1, 1]
        for group in order:
            x = textbook.update(w, theta, x, group)
        exact[hn.state_index(x)] += 1
    exact /= exact.sum()
    ends = hn.Network(w).run(np.ones((4000, 4)), schedule, seed=0, max_steps=4).state
    found = np.bincount(hn.state_index(ends), minlength=16) / 4000
    assert exact.max() < 0.7
    assert (np.abs(found - exact) <= 4 * np.sqrt(exact * (1 - exact) / 4000)).all()


@pytest.mark.parametrize("scale", [1 / 100, 1 / 3, 1e-20, 1e15, np.float32(1 / 100), 7])
@pytest.mark.parametrize("schedule", NAMES)
def test_scaling_changes_no_run(scale, schedule):
    w = hn.hebb(hn.random_patterns(12, 100, seed=0)).weights
    theta = 2 * np.random.default_rng(1).integers(-2, 3, 100)
    kind = np.float32 if isinstance(scale, np.float32) else float
    plain = hn.Network(w, theta)
    scaled = hn.Network(w.astype(kind) * scale, theta.astype(kind) * scale)
    cues = hn.random_patterns(40, 100, seed=2)
    assert (plain.field(cues) == 0).sum() > 20
    assert np.array_equal(plain.field(cues) == 0, scaled.field(cues) == 0)
    for x in (cues, cues[0]):
        assert np.array_equal(plain.run(x, schedule, 3).state, scaled.run(x, schedule, 3).state)


def test_a_net_that_never_settles_says_so():
    chase = hn.Network([[0, 1], [-1, 0]])
    outcomes = [chase.run([1, 1], schedule, seed=0).outcome for schedule in NAMES]
    assert outcomes == ["limit", "limit", "cycle", "cycle"]
    steps = hn.Network([[0, -1], [-1, 0]]).trace([-1, -1], "parallel")
    assert [step.state.tolist() for step in steps] == [[1, 1], [-1, -1]]


@given(seeds, st.integers(1, 7), st.sampled_from([1, 0.1]))
def test_the_state_space_by_brute_force(seed, size, scale):
    rng = np.random.default_rng(seed)
    w, theta = small_net(rng, size)
    net, groups = hn.Network(w * scale, theta * scale), some_groups(rng, size)
    states = [list(x) for x in itertools.product([-1, 1], repeat=size)]
    stable = [textbook.is_stable(w, theta, x) for x in states]
    assert hn.all_states(size).tolist() == states
    assert net.is_stable(states).tolist() == stable
    assert net.fixed_points().tolist() == list(itertools.compress(states, stable))
    energies = [scale * textbook.energy(w, theta, x) for x in states]
    np.testing.assert_allclose(net.energy(states), energies, atol=1e-12)
    edges = [[states.index(textbook.update(w, theta, x, g)) for g in groups] for x in states]
    assert net.transitions(groups).tolist() == edges


def test_held_neurons_stay_and_do_not_count():
    net = hn.hebb([1, 1, 1, 1])
    for schedule in [*NAMES, [1, 2, 3]]:
        run = net.run(np.tile([-1, 1, 1, -1], (30, 1)), schedule, seed=0, held=[0])
        assert (run.state[:, 0] == -1).all()
    assert net.is_stable([-1, 1, 1, 1], held=[0]) and not net.is_stable([-1, 1, 1, 1])
    assert net.run([-1, 1, 1, 1], held=range(4)).outcome == "stable"


def test_the_input_field_recalls_the_output_field():
    patterns = hn.random_patterns(3, 80, seed=0)
    net = hn.hebb(patterns)
    run = net.respond(patterns[:, :50], range(50), range(60, 80), seed=1)
    assert np.array_equal(run.state, patterns[:, 60:])
    spoilt = hn.add_noise(patterns[0, :70], 0.1, seed=2)
    assert np.array_equal(net.respond(spoilt, range(70), range(70), seed=3).state, spoilt)
    freed = net.respond(spoilt, range(70), range(80), seed=3, hold=False)
    assert np.array_equal(freed.state, patterns[0])


@pytest.mark.parametrize("alpha", [1, 1 / 100, 3])
@pytest.mark.parametrize("schedule", NAMES)
def test_a_hebb_net_runs_as_its_bare_weights_do(alpha, schedule):
    patterns, cues = hn.random_patterns(12, 100, seed=0), hn.random_patterns(40, 100, seed=1)
    bare = hn.Network(patterns.T @ patterns - 12 * np.eye(100))
    ends = hn.hebb(patterns, alpha).run(cues, schedule, seed=2).state
    assert np.array_equal(ends, bare.run(cues, schedule, seed=2).state)
