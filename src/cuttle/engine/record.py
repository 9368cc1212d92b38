"""A whole game as a short text: headers, a blank line, then one move a line."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import sha256

from cuttle.engine.cards import parse_card
from cuttle.engine.moves import Move, is_verb
from cuttle.engine.rulesets import RULESETS, find_ruleset
from cuttle.engine.shuffle import check_seed
from cuttle.engine.state import State

# The site and the arena call a game drawn after this many moves.
MOVE_CAP = 1000

_OWN_HEADERS = ("Rules", "Dealer", "Seed", "Commitment")
_HEADER = re.compile(r"([A-Za-z][A-Za-z0-9_-]*)\s*:(.*)")
_DIGEST = re.compile(r"[0-9A-Fa-f]{64}")
_LABEL = re.compile(r"([0-9]{1,9})\.")
_WORD = re.compile(r"[0-9]{1,9}\.|\S+")
_IDS_BY_NAME = {each.name.lower(): each.id for each in RULESETS.values()}
RESULTS = {0: "1-0", 1: "0-1", None: "draw"}  # by winner
_LINE_END = re.compile(r"\r\n|\r|\n")


class RecordError(ValueError):
    """A game file that cannot be read. `line` counts from 1."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}"


@dataclass(frozen=True)
class GameRecord:
    """All that it takes to replay a game. `headers` describe it and never affect play."""

    rules: str
    seed: str = field(repr=False)
    dealer: int
    moves: tuple[str, ...] = ()
    headers: Mapping[str, str] = field(default_factory=dict)

    def positions(self) -> Iterator[State]:
        """Every state from the deal on: one more than there are moves."""
        state = State.new(self.rules, self.seed, self.dealer)
        yield state
        for text in self.moves:
            state = state.play(Move.parse(text))
            yield state


def commitment(seed: str) -> str:
    """What is published before play, so that the seed can be checked after it."""
    return sha256(seed.encode()).hexdigest()


def format_record(record: GameRecord) -> str:
    if record.seed != _one_line(record.seed):
        raise ValueError("A game file cannot hold a seed with line breaks or stray spaces")
    for name in record.headers:
        if not _HEADER.fullmatch(f"{name}:") or name.capitalize() in _OWN_HEADERS:
            raise ValueError(f"{name!r} cannot be the name of a header")
    own = (record.rules, str(record.dealer), record.seed, commitment(record.seed))
    headers = {**record.headers, **dict(zip(_OWN_HEADERS, own, strict=True))}
    lines = [f"{name}: {_one_line(value)}" for name, value in headers.items()]
    lines.append("")
    lines += [f"{number}. {move}" for number, move in enumerate(record.moves, 1)]
    return "\n".join(lines) + "\n"


def parse_record(text: str) -> GameRecord:
    """Read a game, checking its commitment and every move. Raises RecordError, a ValueError."""
    headers: dict[str, tuple[int, str]] = {}
    move_lines: list[tuple[int, str]] = []
    last, name = 1, ""
    for number, raw in enumerate(_LINE_END.split(text.removeprefix("\ufeff")), 1):
        line = raw.strip()
        if not line or line.startswith("#"):
            continue
        last = number
        if not (header := _HEADER.fullmatch(line)):
            # A mail program that wraps at 72 columns puts the digest on a line of its own.
            if _DIGEST.fullmatch(line) and not move_lines and name and not headers[name][1]:
                headers[name] = (number, line)
            else:
                move_lines.append((number, line))
        elif move_lines and headers.keys() >= set(_OWN_HEADERS):
            raise RecordError(number, "Headers must come before the moves")
        elif move_lines:
            raise RecordError(move_lines[0][0], "Expected a header such as 'Rules: cttl'")
        elif (name := header[1].capitalize()) in headers:
            raise RecordError(number, f"The {name} header appears twice")
        else:
            headers[name] = (number, header[2].strip())
    if missing := [name for name in _OWN_HEADERS if name not in headers]:
        for number, value in headers.values():
            if re.search(rf"\s({'|'.join(missing)})\s*:", value, re.IGNORECASE):
                raise RecordError(number, "Each header needs a line of its own")
        where = move_lines[0][0] if move_lines else last
        raise RecordError(where, f"Missing before the moves: {', '.join(missing)}")
    rules, seed, dealer = _read_deal(headers)
    moves, end = _read_moves(State.new(rules, seed, dealer), move_lines)
    _check_ending(headers, end)
    others = {name: value for name, (_, value) in headers.items() if name not in _OWN_HEADERS}
    return GameRecord(rules, seed, dealer, moves, others)


def _read_deal(headers: Mapping[str, tuple[int, str]]) -> tuple[str, str, int]:
    try:
        line, rules = headers["Rules"]
        rules = find_ruleset(_IDS_BY_NAME.get(rules.lower(), rules.lower())).id
        line, dealer = headers["Dealer"]
        if dealer not in ("0", "1"):
            raise ValueError("Dealer must be 0 or 1")
        line, written = headers["Seed"]
        check_seed(written)
    except ValueError as error:
        raise RecordError(line, str(error)) from None
    line, promised = headers["Commitment"]
    # The commitment settles the letter case of a seed in a file whose case was changed.
    for seed in (written, written.lower(), written.upper()):
        if commitment(seed) == promised.lower():
            return rules, seed, int(dealer)
    raise RecordError(line, "The commitment does not match the seed")


def _split_moves(lines: list[tuple[int, str]]) -> list[tuple[int, str, list[str]]]:
    """Each move's line, label and words. Mail and editors rewrap text, so a line may hold several
    moves, or part of one.
    """
    moves: list[tuple[int, str, list[str]]] = []
    for number, line in lines:
        for place, word in enumerate(_WORD.findall(line)):
            if label := _LABEL.fullmatch(word):
                moves.append((number, label[1], []))
            elif not moves or (moves[-1][2] and _begins_a_move(word, starts_line=place == 0)):
                moves.append((number, "", [word]))
            else:
                moves[-1][2].append(word)
    return moves


def _begins_a_move(word: str, *, starts_line: bool) -> bool:
    try:
        parse_card(word)
    except ValueError:
        return starts_line or is_verb(word)
    return False


def _read_moves(state: State, lines: list[tuple[int, str]]) -> tuple[tuple[str, ...], State]:
    moves: list[str] = []
    for number, label, words in _split_moves(lines):
        try:
            if label and int(label) != len(moves) + 1:
                raise ValueError(f"Expected move {len(moves) + 1}, not move {label}")
            move = Move.parse(" ".join(words))
            state = state.play(move)
        except ValueError as error:
            raise RecordError(number, str(error)) from None
        moves.append(move.text)
    return tuple(moves), state


def _check_ending(headers: Mapping[str, tuple[int, str]], end: State) -> None:
    """An ending off the table cannot be checked, but one on it must be what the headers say."""
    if end.outcome is None:
        line, reason = headers.get("Reason", (0, ""))
        if reason.lower() == "goal":
            raise RecordError(line, "The moves reach no goal: the file may have been cut short")
        return
    line, claimed = headers.get("Result", (0, ""))
    actual = RESULTS[end.outcome.winner]
    if claimed.lower() in RESULTS.values() and claimed.lower() != actual:
        raise RecordError(line, f"The moves give the result {actual}, not {claimed}")


def _one_line(value: str) -> str:
    return " ".join(value.split())
