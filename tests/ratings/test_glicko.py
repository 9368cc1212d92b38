import pytest

from cuttle.ratings.glicko import Rating, after_idling, games_needed, ranked_until, rate

DAY = 86400


def test_glickmans_example():
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    after = rate(Rating(1500, 200, 0.06), results, tau=0.5)
    assert after.rating == pytest.approx(1464.0507, abs=1e-4)
    assert after.rd == pytest.approx(151.5165, abs=1e-4)
    # The package's own volatility step gives 0.059993.
    assert after.volatility == pytest.approx(0.059996, abs=1e-6)


def test_the_change_does_not_depend_on_where_on_the_scale_the_players_are():
    low = rate(Rating(1000, 60), [(Rating(1400, 60), 1)])
    high = rate(Rating(2400, 60), [(Rating(2800, 60), 1)])
    assert high.rating - 2400 == pytest.approx(low.rating - 1000)
    assert high.volatility == pytest.approx(low.volatility, abs=1e-9)


def test_a_draw_between_equals_only_makes_them_surer():
    after = rate(Rating(), [(Rating(), 0.5)])
    assert after.rating == pytest.approx(1500)
    assert after.rd == pytest.approx(290.3, abs=0.1)


def test_no_games_and_a_huge_gap_do_not_divide_by_zero():
    assert rate(Rating(), []) == Rating()
    expected_win = rate(Rating(30000, 350), [(Rating(0, 30), 1)])
    assert (expected_win.rating, expected_win.rd) == (pytest.approx(30000), 350)


def test_idleness_takes_rd_60_to_110_in_a_year_and_stops_at_350():
    assert after_idling(Rating(1500, 60), 365 * DAY).rd == pytest.approx(110, abs=0.1)
    assert after_idling(Rating(1500, 60), 100 * 365 * DAY).rd == 350


def test_a_rank_lasts_until_idleness_brings_rd_to_100():
    rating = Rating(1500, 80)
    assert after_idling(rating, ranked_until(rating, 10, 5000) - 5000).rd == pytest.approx(100)
    assert ranked_until(rating, 9, 5000) == 0
    assert ranked_until(Rating(1500, 100), 50, 5000) == 0


def test_the_estimate_of_games_needed_is_near_what_two_new_players_take():
    one, other, games = Rating(), Rating(), 0
    while one.provisional:
        one, other = rate(one, [(other, games % 2)]), rate(other, [(one, 1 - games % 2)])
        games += 1
    assert abs(games_needed(Rating(), 0) - games) <= 3
    assert games_needed(Rating(1500, 60), 7) == 3
    assert games_needed(Rating(1500, 60), 30) == 0
