import random

from cuttle.lobby.pairing import Seek, choose_pairs


def seek(user_id, rating=1500, *, since=0.0, guest=False, rated_only=False, last=None):
    return Seek(user_id, rating, guest, rated_only, since, last)


def pairs(seeks, now, kept_apart=()):
    chosen = choose_pairs(seeks, now, {frozenset(pair) for pair in kept_apart})
    return sorted(tuple(sorted(each.user_id for each in pair)) for pair in chosen)


def test_close_ratings_meet_at_once_and_any_two_within_fifteen_seconds():
    assert pairs([seek(1, 1500), seek(2, 1600)], 0) == [(1, 2)]
    assert pairs([seek(1, 1500), seek(2, 1900)], 0) == []
    assert pairs([seek(1, 1500), seek(2, 1900)], 7) == [(1, 2)]
    assert pairs([seek(1, 500), seek(2, 2900)], 13) == []
    assert pairs([seek(1, 500, last=2), seek(2, 2900, guest=True, since=14)], 14) == [(1, 2)]


def test_the_nearest_rating_is_taken_and_the_longest_wait_chooses_first():
    assert pairs([seek(1, 1500, since=-60), seek(2, 1800), seek(3, 1810)], 0) == [(1, 2)]
    assert pairs([seek(n, 1500 + 10 * n + 100 * (n > 2)) for n in (1, 2, 3, 4)], 0) == [
        (1, 2),
        (3, 4),
    ]


def test_registered_players_are_preferred_for_each_other():
    assert pairs([seek(1), seek(2, guest=True), seek(3, 1640)], 5) == [(1, 3)]
    assert pairs([seek(1), seek(2, guest=True)], 0) == []
    assert pairs([seek(1), seek(2, guest=True)], 3) == [(1, 2)]


def test_excluding_guests_holds_however_long_the_wait_and_however_many_there_are():
    guests = [seek(n, guest=True) for n in range(10, 31)]
    assert all(1 not in pair for pair in pairs([seek(1, rated_only=True), *guests], 999))
    assert (1, 2) in pairs([seek(1, 900, rated_only=True), seek(2, 2100), *guests], 999)


def test_somebody_other_than_the_last_opponent_is_preferred():
    assert pairs([seek(1, last=2), seek(2, last=1), seek(3, 1600)], 5) == [(1, 3)]
    assert pairs([seek(1, last=2), seek(2, last=1)], 5) == [(1, 2)]


def test_blocked_pairs_never_meet():
    assert pairs([seek(1), seek(2)], 999, [(2, 1)]) == []
    assert pairs([seek(1), seek(2), seek(3, 2500)], 999, [(2, 1)]) == [(1, 3)]


def test_in_a_crowd_nobody_is_paired_twice_and_nearly_everyone_is_paired():
    rng = random.Random(1)
    crowd = [seek(n, rng.gauss(1500, 300), since=rng.random()) for n in range(1000)]
    paired = [user_id for pair in pairs(crowd, 20) for user_id in pair]
    assert len(paired) == len(set(paired)) > 950
