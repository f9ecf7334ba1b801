"""A board as one viewer is to see it, with all that is said around it."""

from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from bot.core.service.series import series_of
from bot.core.service.visit import Caller, Visit, visiting
from bot.play.service import endings
from bot.play.service.endings import RaceStanding
from engine.calendar import moment
from engine.stats import streaks
from locales import code_of
from model.events import Round
from model.games import Game
from model.matches import Match
from model.players import Theme, Told
from model.rankings import Ranking
from model.servers import Day
from storage.queries import contestants, games, players, rankings, records, rounds
from wordlists.languages import FOLDERS
from wordlists.library import Library

P = ParamSpec("P")
T = TypeVar("T")


class Triumph(NamedTuple):
    """What a won daily has earned. It `is_best` on the one day that it passes an earlier streak."""

    streak: int
    is_best: bool
    ranking: Ranking


@dataclass(slots=True)
class BoardView:
    """A game, and what its viewer's last move came to. `showing` fills in the rest."""

    game: Game
    library: Library
    warning: str | None = None
    refused: str = ""
    asking: bool = False
    unfinished: Game | None = None

    theme: Theme = Theme.CLASSIC
    told: int = Told.BOARDS
    offer_typing: bool = False
    offer_language: str | None = None
    new_language: bool = False
    new_zone: str | None = None
    now: float = 0.0
    is_late: bool = False
    next_daily: float | None = None
    daily_waiting: bool = False
    triumph: Triumph | None = None
    in_server: bool = False
    offer_card: bool = False
    discussion: bool = False
    match: Match | None = None
    race: RaceStanding | None = None
    round: Round | None = None
    is_unranked: bool = False
    names: Mapping[int, str] = field(default_factory=dict)

    @property
    def spelling(self) -> str:
        """The answer as the dictionary or its pack writes it."""
        if self.round:
            return self.round.word.spelling
        return self.library.words(self.game.board.length).spelling(self.game.board.answer)

    @property
    def is_secret(self) -> bool:
        """Whether others can still be playing the word."""
        return bool((self.race and self.race.running) or (self.round and self.round.is_open))

    @property
    def is_from_pack(self) -> bool:
        """Whether the word is a server's own, of which no dictionary or solver need know."""
        return bool(self.round and self.round.event.has_pack)


def of(visit: Visit, game: Game, **outcome: Any) -> BoardView:
    """A view of a game for the caller."""
    return BoardView(game, visit.shelf[game.language], theme=visit.player.theme, **outcome)


def showing(
    action: Callable[Concatenate[Visit, P], Awaitable[T]],
) -> Callable[Concatenate[Caller, P], Coroutine[Any, Any, T]]:
    """As `visiting`, for an action that ends on a board. A private one becomes the current game."""

    @wraps(action)
    async def run(visit: Visit, /, *args: P.args, **kwargs: P.kwargs) -> T:
        view = await action(visit, *args, **kwargs)
        if isinstance(view, BoardView):
            _focus(visit, view)
            await visit.commit()
            await _complete(visit, view)
        return view

    return visiting(run)


async def teammates(visit: Visit, game: Game) -> dict[int, str]:
    """The names of those who have played on a co-op board."""
    ids = {move.player_id for move in game.moves if move.player_id}
    return await players.names(visit.db, visit.server.id, ids, playing=game.board.is_open)


def _focus(visit: Visit, view: BoardView) -> None:
    game, had_zone = view.game, visit.player.timezone
    visit.enrol()
    if game.mode.rules.shared_board:
        if game.board.is_open or view.warning or game.played_at == visit.now:
            visit.player = visit.player._replace(coop_at=visit.now)
        return
    view.told, view.now = visit.player.welcomed, visit.now
    if not had_zone or view.told == Told.NOTHING:
        view.new_zone = visit.player.timezone
    player = visit.player
    view.offer_typing = view.told < Told.TYPING and not player.types and _is_unhurried(visit, view)
    told = max(view.told, Told.TYPING if view.offer_typing else Told.BOARDS)
    if told != view.told or player.current_game != game.id or player.coop_at:
        visit.player = player._replace(current_game=game.id, coop_at=None, welcomed=told)
    if own := _own_language(visit, view):
        view.offer_language, visit.player = own, visit.player._replace(offered_language=own)


def _own_language(visit: Visit, view: BoardView) -> str | None:
    """That of the player's Discord, if they have been given another and never offered theirs."""
    game, player = view.game, visit.player
    own = code_of(player.locale or game.language)
    if player.language or player.offered_language or own == game.language or own not in FOLDERS:
        return None
    is_alone = game.board.is_open and not (view.asking or game.match_id or game.round_id)
    return own if is_alone and game.language == visit.language() else None


def _is_unhurried(visit: Visit, view: BoardView) -> bool:
    """Whether a board in a server could go on in a DM, with no clock or question to attend to."""
    game = view.game
    return (
        visit.in_server and game.board.is_open and not (view.asking or game.mode.rules.shared_word)
    )


async def _complete(visit: Visit, view: BoardView) -> None:
    game, rules = view.game, view.game.mode.rules
    if rules.shared_board:
        view.names = await teammates(visit, game)
    elif game.match_id:
        view.match = await endings.settle(visit.db, game.match_id, visit.now)
        if rules.shared_word and not game.board.is_open:
            view.race = await endings.race_standing(visit.db, view.match, game)
    elif game.round_id:
        view.round = await rounds.get(visit.db, game.round_id)
        if view.round and game.board.won:
            view.is_unranked = not await contestants.has(
                visit.db, view.round.event.id, visit.player.id
            )
    if rules.ranked and game.puzzle:
        view.is_late = game.puzzle < visit.today
        if not game.board.is_open:
            view.next_daily = moment(game.puzzle + 1, visit.zone)
            view.in_server = visit.in_server
            view.offer_card = visit.in_server and not visit.server.live_channel
            view.discussion = visit.server.discussion
        if game.board.won:
            view.triumph = await _triumph(visit, game.series, game.puzzle)
    if view.warning and not game.board.is_open:
        daily = await games.on_puzzle(visit.db, visit.player.id, visit.language(), visit.today)
        view.daily_waiting = not daily or daily.board.is_open


async def _triumph(visit: Visit, series: str, puzzle: int) -> Triumph:
    scores, excused = await records.dailies(visit.db, visit.player.id, series)
    earlier = series_of(series).measure.grades({d: n for d, n in scores.items() if d < puzzle})
    before = streaks(earlier, puzzle, excused)
    streak, day = before.current + 1, Day(visit.server.id, series, puzzle)
    ranking = (
        await rankings.by_score(visit.db, day, range(0), visit.player.id)
        if visit.in_server
        else Ranking()
    )
    before_this_run = dict(sorted(earlier.items())[: len(earlier) - before.current])
    record = streaks(before_this_run, puzzle, excused).best
    return Triumph(streak, record > 1 and streak == record + 1, ranking)
