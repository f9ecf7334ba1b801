"""Time zones and times of day, as people say them."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.account.service.times import is_off, parse_time
from bot.account.service.zones import Place, find_place, find_zone, names, search_zones, table
from engine.words import Refusal

WINTER, SUMMER = (datetime(2026, month, 15, tzinfo=UTC).timestamp() for month in (1, 7))
SAID = {
    "America/New_York": [
        "new york",
        "Boston",
        "EST",
        "et",
        "Eastern Time",
        "Eastern Daylight Time",
        "NYC",
        "Ohio",
    ],
    "America/Los_Angeles": ["Seattle", "Seattle, US", "PST", "PT", "California", "San Jose"],
    "America/Chicago": ["Austin TX", "Austin, Texas", "Birmingham, USA", "Saint Louis"],
    "America/Toronto": ["London, Canada", "Ontario"],
    "America/Sao_Paulo": ["São Paulo", "Rio de Janeiro"],
    "America/Bahia": ["Salvador"],
    "America/Puerto_Rico": ["San Juan"],
    "America/Port-au-Prince": ["Port-au-Prince"],
    "Asia/Kolkata": ["Mumbai", "Bombay", "Delhi", "India", "Hyderabad", "IST"],
    "Asia/Shanghai": ["Beijing", "China", "中国"],
    "Asia/Tokyo": ["東京", "Tokyo 東京"],
    "Europe/Berlin": [" EUROPE/berlin ", "Germany", "Deutschland", "München", "Германия"],
    "Europe/London": ["UK", "U.K.", "England", "Birmingham", "BST", "British Summer Time"],
    "Europe/Madrid": ["Barcelona", "España", "Granada"],
    "Europe/Moscow": ["Москва", "St. Petersburg", "Санкт-Петербург"],
    "Europe/Warsaw": ["Łódź", "lodz", "Warszawa", "Polska"],
    "Asia/Makassar": ["Bali"],
    "Atlantic/Canary": ["Tenerife"],
    "Australia/Sydney": ["Australian Eastern Standard Time", "Newcastle, AU"],
    "Pacific/Apia": ["Samoa"],
    "Etc/GMT-5": ["etc/gmt-5", "UTC+5"],
    "UTC": ["utc", "UTC+0"],
}


def offset_of(zone, now):
    return datetime.fromtimestamp(now, ZoneInfo(zone)).utcoffset() / timedelta(hours=1)


@pytest.mark.parametrize(("typed", "zone"), [(t, zone) for zone in SAID for t in SAID[zone]])
def test_zones_are_found_and_offered_as_people_say_them(typed, zone):
    assert find_place(typed, WINTER).zone == find_zone(typed, WINTER) == zone
    if not typed.startswith("UTC+"):
        assert search_zones(typed, WINTER)[0].zone == zone


def test_an_iana_name_is_itself_and_needs_no_table(monkeypatch):
    monkeypatch.delattr(table, "_table")
    for zone in {*names.index().values(), "Japan", "GMT+0", "US/Eastern", "CET"}:
        assert offset_of(find_zone(zone, SUMMER), SUMMER) == offset_of(zone, SUMMER)
        assert "/" not in zone or find_zone(zone, SUMMER) == zone


@pytest.mark.parametrize("now", [WINTER, SUMMER])
@pytest.mark.parametrize(
    ("typed", "hours"),
    {
        "UTC-5": -5, "utc−5": -5, "GMT+9": 9, "gmt - 3": -3, "(UTC-08:00)": -8, "+14": 14,
        "+5:30": 5.5, "UTC+5.5": 5.5, "+0545": 5.75, "UTC+9:30": 9.5, "-9:30": -9.5,
    }.items(),
)  # fmt: skip
def test_an_offset_is_that_far_from_utc(typed, hours, now):
    zones = [find_zone(typed, now), *(place.zone for place in search_zones(typed, now))]
    assert {offset_of(zone, now) for zone in zones} == {hours}
    assert zones[0].startswith("Etc/") == (hours % 1 == 0)


def test_an_offset_offers_the_places_that_have_it_now():
    winter, summer = (search_zones("UTC-5", now) for now in (WINTER, SUMMER))
    assert winter[0].zone == "America/New_York"
    assert Place("Chicago, US", "America/Chicago") in summer[:5]
    assert winter[-1] == summer[-1] == Place("UTC-5", "Etc/GMT+5")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("USA", "America/New_York, America/Chicago, America/Los_Angeles"),
        ("Brasil", "America/Sao_Paulo, America/Manaus"),
        ("Georgia", "America/New_York, Asia/Tbilisi"),
        ("Berlim", r"^That time zone is unknown\. Did you mean Europe/Berlin\?$"),
        ("Seatle", "Did you mean Seattle, US"),
        ("Paris, Texas", "Did you mean Texas, US"),
        *((typed, "unknown. Try") for typed in ("", "UTC+15", "+5:10", "UTC 5", "x" * 6000)),
        ("../../etc/passwd", "unknown"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_not_one_zone_gets_suggestions(typed, told):
    with pytest.raises(Refusal, match=told):
        find_zone(typed, WINTER)


def test_choices_come_best_first():
    def offered(typed):
        return [place.name for place in search_zones(typed, WINTER)]

    assert offered("seat")[0] == "Seattle, US"
    assert offered("lond")[0] == "London, GB"
    assert offered("barcelona")[:2] == ["Barcelona, ES", "Barcelona, VE"]
    assert offered("usa")[:2] == ["United States (New York)", "United States (Chicago)"]
    assert offered("europe/ber") == ["Europe/Berlin"]
    assert "New York City, US" in offered("york")[:5]
    assert all(name.startswith("S") for name in offered("s"))
    assert len({place.zone for place in search_zones("", WINTER)}) == 25


def test_every_place_fits_a_choice_and_its_zone_is_accepted():
    rows = list(table.containing("|"))
    assert max(len(row.name) for row in rows) <= 70
    assert all(find_zone(zone, WINTER) == zone for zone in {row.zone for row in rows})


@given(st.text() | st.text("UTC+-5:|,/\t\n abn", max_size=6))
def test_any_text_is_answered(typed):
    places = search_zones(typed, WINTER)
    assert len(set(places)) == len(places) <= 25
    try:
        ZoneInfo(find_zone(typed, WINTER))
    except Refusal as refusal:
        assert "time zone" in str(refusal)


def test_times_of_day():
    said = {
        1200: ["20:00", "8pm", "8 PM", "20h", "20 Uhr", "20:00 Uhr", "20 h 00", "２０：００"],
        1230: ["20h30", "20.30 uur", "20 Uhr 30", "8:30 p.m."],
        720: ["noon", "12pm", "Midday"],
        425: ["0705", "7.05"],
        0: ["midnight", "12am", "0"],
    }
    for minute, ways in said.items():
        assert {parse_time(way) for way in ways} == {minute}
    for bad in ("24:00", "13pm", "0am", "8:60", "soon", "", "-1", "25h", "h"):
        with pytest.raises(Refusal, match="not a time"):
            parse_time(bad)
    assert (is_off(" OFF "), is_off("noon")) == (True, False)


@pytest.mark.parametrize(
    ("typed", "zones"),
    {
        "Newcastle": {"Europe/London", "Australia/Sydney"},
        "Valencia": {"Europe/Madrid", "America/Caracas"},
        "Leon": {"Europe/Madrid", "America/Mexico_City"},
        "Cambridge": {"Europe/London", "America/New_York"},
        "Córdoba": {"Europe/Madrid", "America/Argentina/Cordoba"},
    }.items(),
)
def test_cities_of_one_name_are_offered_as_they_can_be_typed(typed, zones):
    with pytest.raises(Refusal, match="Which do you mean") as asked:
        find_place(typed, WINTER)
    offered = str(asked.value).split("`")[1::2]
    assert zones <= {find_place(each, WINTER).zone for each in offered}
    assert find_zone(typed, WINTER), "a config file that names one must still load"
