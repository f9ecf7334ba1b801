"""A player's record as an embed, which is whole without its picture."""

from discord import Embed

from bot.render.screen import GREEN, Screen, Upload, count
from bot.services.stats import Record
from engine.board import LOSS
from engine.stats import Summary

PICTURE = "stats.png"


def stats(record: Record, picture: bytes | None) -> Screen:
    """The numbers, and the picture if there is one."""
    embed = Embed(title="Wordle stats", colour=GREEN).set_author(name=record.name)
    streak = f"Streak **{record.streaks.current}** · best **{record.streaks.best}**"
    embed.add_field(name="Daily", value=_summary(record.daily, streak), inline=False)
    embed.add_field(name="Practice and past puzzles", value=_summary(record.practice), inline=False)
    if record.races:
        races = "You won **{}** · lost **{}** · tied **{}**".format(*record.races)
        value = races if any(record.races) else "You have not raced each other yet."
        embed.add_field(name="Head to head", value=value, inline=False)
    embed.set_footer(text=f"In averages, a loss counts as {LOSS}.")
    if not picture:
        return Screen(embed)
    embed.set_image(url=f"attachment://{PICTURE}")
    return Screen(embed, upload=Upload(PICTURE, picture, _alt_text(record)))


def _summary(summary: Summary, *extra: str) -> str:
    if not summary.played:
        return "No finished games yet."
    lines = [f"Played **{summary.played:,}** · won **{summary.wins / summary.played:.0%}**", *extra]
    if summary.average is not None:
        lines.append(f"Average **{summary.average:.2f}** guesses")
    for scores in (range(1, 4), range(4, LOSS)):
        lines.append(" · ".join(f"In {score}: **{summary.scores[score]:,}**" for score in scores))
    lines.append(f"Lost: **{summary.scores[LOSS]:,}**")
    if summary.hinted_wins:
        lines.append(f"The average leaves out {count(summary.hinted_wins, 'hinted win')}.")
    return "\n".join(lines)


def _alt_text(record: Record) -> str:
    scores = record.daily.scores
    wins = ", ".join(f"{scores[score]} in {score}" for score in range(1, LOSS))
    return (
        f"A bar chart of dailies won by number of guesses: {wins}, and {scores[LOSS]} lost. "
        "Below it, a calendar of the last three months marks each day as won, lost or unplayed."
    )
