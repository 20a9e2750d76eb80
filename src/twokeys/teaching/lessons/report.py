"""How a lesson went, lock by lock and team by team."""

from collections import Counter, defaultdict
from statistics import fmean, median, mode

from twokeys.rules import answers
from twokeys.rules.locks import LockProgress
from twokeys.rules.phrases import Phrase
from twokeys.teaching.lessons.api_models import GridView, LockName, TeamRecord
from twokeys.teaching.lessons.report_models import LockReport, Report, TeamResult, WrongAnswer

WRONG_ANSWERS_SHOWN = 5
STARS = range(1, 6)


def report(board: GridView) -> Report:
    started = [team for team in board.teams if team.locks]
    winners = [team_result(team, board.now) for team in board.teams if team.verdict == "won"]
    ratings = Counter(stars for team in board.teams for stars in team.ratings)
    return Report(
        mistakes=board.game.mistakes,
        started=len(started),
        won=len(winners),
        median_ms=_median([team.time_ms for team in winners]),
        ratings=[ratings[stars] for stars in STARS],
        locks=[
            _lock_report(name, [lock for team in started for lock in team.locks if lock.id == name.id])
            for name in board.locks
        ],
        teams=[team_result(team, board.now) for team in board.teams],
    )


def team_result(team: TeamRecord, now: int) -> TeamResult:
    return TeamResult(
        number=team.number,
        name=team.name,
        result=_result(team),
        started=bool(team.locks),
        solved=sum(lock.status == "solved" for lock in team.locks),
        waived=sum(lock.status == "waived" for lock in team.locks),
        time_ms=team.clock.elapsed(now) + team.clock.penalty_ms,
        penalty_ms=team.clock.penalty_ms,
        hints=sum(lock.hints for lock in team.locks),
        wrong_count=sum(lock.wrong_count for lock in team.locks),
        rating=fmean(team.ratings) if team.ratings else None,
    )


def _result(team: TeamRecord) -> str:
    how = team.verdict or ("unfinished" if team.expired else team.phase)
    return Phrase(f"team_result.{how}" if team.locks else "team_result.lobby").worded()


def solve_ms(lock: LockProgress) -> int | None:
    if lock.status != "solved" or lock.solved_at is None:
        return None
    return lock.solved_at - (lock.reached_at or 0)


def _lock_report(name: LockName, tries: list[LockProgress]) -> LockReport:
    times = [ms for lock in tries if (ms := solve_ms(lock)) is not None]
    wrong_count, commonest = sum(lock.wrong_count for lock in tries), _commonest(tries, name.exact)
    return LockReport.taken_from(
        name,
        reached=sum(lock.status != "unreached" for lock in tries),
        solved=len(times),
        waived=sum(lock.status == "waived" for lock in tries),
        solve_rate=len(times) / len(tries) if tries else None,
        median_ms=_median(times),
        hints=sum(lock.hints for lock in tries),
        wrong_count=wrong_count,
        wrong_answers=commonest,
        other_wrong=wrong_count - sum(answer.teams for answer in commonest),
    )


def _commonest(tries: list[LockProgress], exact: bool) -> list[WrongAnswer]:
    """A team counts once for each answer, however it was spelt. It is shown as most often typed."""
    spellings: defaultdict[str, list[str]] = defaultdict(list)
    counts: Counter[str] = Counter()
    for lock in tries:
        guesses = [guess.rstrip() for guess in lock.wrong_guesses]
        keys = [guess if exact else min(answers.forms(guess), key=len, default=guess) for guess in guesses]
        for key, guess in zip(keys, guesses, strict=True):
            spellings[key].append(guess if exact else guess.strip())
        counts.update(list(dict.fromkeys(keys)))
    commonest = counts.most_common(WRONG_ANSWERS_SHOWN)
    return [WrongAnswer(answer=mode(spellings[key]), teams=teams) for key, teams in commonest]


def _median(values: list[int]) -> int | None:
    return round(median(values)) if values else None
