from urllib.parse import urlencode

import pytest

from nertz.app.links import address
from nertz.learn.daily import daily_setup, streaks


@pytest.mark.parametrize(
    ("date", "seed"), [("2026-12-25", 6004536863626335157), ("2028-02-29", 1568921529620753792)]
)
def test_a_dates_game_never_changes(date, seed):
    assert (
        urlencode(address.write(daily_setup(date)))
        == f"mode=computer&level=medium&game=hand&seed={seed}"
    )


def test_each_day_has_its_own_deal():
    dates = [f"2027-{month:02}-{day:02}" for month in range(1, 13) for day in range(1, 29)]
    assert len({daily_setup(date).seed for date in dates}) == len(dates)


@pytest.mark.parametrize("date", ["", "2027-02-29", "25/12/2026", "20261225", "2026-W52-5", None])
def test_a_bad_date_is_refused(date):
    with pytest.raises(ValueError, match="is not a date"):
        daily_setup(date)


@pytest.mark.parametrize(
    ("dates", "present", "longest"),
    [
        ([], 0, 0),
        (["2027-01-01", "2026-12-31", "2027-01-02"], 3, 3),
        (["2026-12-31", "2027-01-01"], 2, 2),
        (["2026-12-30", "2026-12-31"], 0, 2),
        (["2026-12-29", "2026-12-30", "2027-01-02"], 1, 2),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(dates, present, longest):
    assert streaks(dates, today="2027-01-02") == (present, longest)
