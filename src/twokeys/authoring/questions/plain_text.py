"""HTML and Markdown from other programs, as the plain text that a question holds.

An HTML parser would find a tag in `x<y` or `List<String>`, so here a tag is known by its shape and its name.
"""

import re
from functools import cache
from html import unescape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_BLOCKS = set(
    "address article aside blockquote body caption center dd details div dl dt figcaption figure footer "  # noqa: SIM905
    "h1 h2 h3 h4 h5 h6 header hr html li main ol p pre section summary table tr ul".split()
)
_MEDIA = {"audio", "canvas", "embed", "iframe", "img", "math", "object", "svg", "video"}
_UNSEEN = {"head", "script", "style", "template", "title", "annotation", *_MEDIA} - {"embed", "img", "math"}
_INLINE = set(
    "a abbr b bdi bdo big br button cite code col colgroup del dfn em font form i input ins kbd label "  # noqa: SIM905
    "link mark meta nolink q s samp small source span strike strong sub sup tbody td tfoot th thead tt u "
    "var wbr".split()
)
_KNOWN = _BLOCKS | _MEDIA | _UNSEEN | _INLINE

_ATTRIBUTE = (
    r"""[\w:.-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s<>]++)"""
    r"|allowfullscreen|async|autoplay|checked|controls|defer|disabled|hidden|loop|muted|nowrap|open|reversed|alt"
)
_TAG = re.compile(
    r"<!--(?:[^<-]++|-(?!->)|<(?!!--))*+-->|<!(?:doctype|\[)[^<>]*+>"
    rf"|<(?P<end>/?)(?P<name>[a-z][a-z0-9:-]*+)(?P<attributes>(?:[\s/]*+(?:{_ATTRIBUTE})){{0,40}}+)\s*+/?>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")
_ALT = re.compile(r"""\salt\s*=\s*(?:"([^"]*)"|'([^']*)')""", re.IGNORECASE)
_START = re.compile(r"""\sstart\s*=\s*["']?(\d{1,6})""", re.IGNORECASE)
_LETTERED = re.compile(r"""\stype\s*=\s*["']?([aA])\b""")
_SPACES = re.compile(r"[ \t\r\n\xa0]+")
_STARS_IN_A_WORD = re.compile(r"(?<=[\w)])\*{1,2}(?=[\w(])")
_STAR = "\ufdd0"
"""A noncharacter, in place of each star in `2*3*4` while Markdown is read."""

_RAISED = dict(zip("0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ", strict=True))
_LOWERED = dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))
_READ_IN_LINE = {"st", "nd", "rd", "th", "er", "re", "ème", "°", "®", "™"}
_LONGEST_MARKDOWN = 20_000
"""Far too long for a question, and Markdown is slow to read."""
_DEEPEST = 8
"""Lists in lists, and powers of powers. Each level costs a pass over what it holds."""


def from_html(html: str, *, declared: bool = False) -> str:
    """Unless its file `declared` it to be HTML, it may be typed text, whose lines and lone `<b>` are kept."""
    tags = _tags(html, declared)
    if not tags:
        return _unescaped(html).strip()
    page = _Page(keeps_lines=not declared and not any(_name(tag) in _BLOCKS for tag in tags))
    at = 0
    for tag in tags:
        page.write(html[at : tag.start()])
        if tag["end"]:
            page.close(_name(tag))
        elif tag["name"]:
            page.open(_name(tag), tag["attributes"], empty=tag[0].endswith("/>"))
        at = tag.end()
    page.write(html[at:])
    return page.text()


def has_picture(html: str, *, declared: bool = False) -> bool:
    """Or a sound, a film or a drawn formula: anything that plain text loses."""
    return any(_name(tag) in _MEDIA for tag in _tags(html, declared))


def markdown_as_html(markdown: str) -> str:
    if len(markdown) > _LONGEST_MARKDOWN:
        return markdown
    kept = _STARS_IN_A_WORD.sub(lambda stars: _STAR * len(stars[0]), markdown)
    return str(_markdown().render(kept)).replace(_STAR, "*")


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark")


def _name(tag: re.Match[str]) -> str:
    return (tag["name"] or "").lower()


def _tags(html: str, declared: bool) -> list[re.Match[str]]:
    if "<" not in html:
        return []
    shaped = list(_TAG.finditer(html))
    closed = {_name(tag) for tag in shaped if tag["end"]}
    names = _KNOWN | closed if declared or closed & _KNOWN else _KNOWN
    tags = [tag for tag in shaped if not tag["name"] or _name(tag) in names or ":" in _name(tag)]
    if declared:
        return tags
    if len(tags) == 1 and tags[0][0] == html.strip() and "src" not in (tags[0]["attributes"] or ""):
        return []
    return tags if any(tag["end"] or tag["attributes"] or _name(tag) == "br" for tag in tags) else []


def _unescaped(text: str) -> str:
    """Only with its semicolon, so that `a=1&copy=2` stays."""
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text)


def _small(text: str, raised: bool) -> str:
    letters, sign = (_RAISED, "^") if raised else (_LOWERED, "_")
    word = text.strip()
    if all(letter in letters for letter in word):
        small = "".join(letters[letter] for letter in word)
    elif raised and word in _READ_IN_LINE:
        small = word
    else:
        small = f"{sign}{word}" if len(word) == 1 else f"{sign}({word})"
    return small + " " * text.endswith(" ")


class _Page:
    def __init__(self, keeps_lines: bool) -> None:
        self._keeps_lines = keeps_lines
        self._pieces: list[str] = []
        self._marker = ""
        """What the next words come after: a list's bullet, or the bar between two cells."""
        self._lists: list[tuple[int, str]] = []
        """Each open list's next number, and its style."""
        self._smalls: list[int] = []
        """Where each open superscript or subscript starts."""
        self._unseen = ""
        self._preformatted = False

    def write(self, source: str) -> None:
        if self._unseen:
            return
        text = _unescaped(source)
        if self._preformatted:
            self._add(text.replace("\xa0", " ").removeprefix("\n" if self._at_line_start() else ""))
            return
        for number, line in enumerate(text.split("\n") if self._keeps_lines else [text]):
            if number:
                self._end_line()
            words = _SPACES.sub(" ", line)
            after_space = self._marker or self._at_line_start() or self._pieces[-1].endswith(" ")
            self._add(words.lstrip(" ") if after_space else words)

    def open(self, name: str, attributes: str, empty: bool) -> None:
        if self._unseen:
            return
        if name in _BLOCKS:
            self._end_line()
        if name in _UNSEEN and not empty:
            self._unseen = name
        elif name == "br":
            self._pieces.append("\n")
        elif name == "pre":
            self._preformatted = True
        elif name in ("ol", "ul", "li"):
            self._open_in_list(name, attributes)
        elif name in ("td", "th") and not self._at_line_start():
            self._marker += "| " if self._marker or self._pieces[-1].endswith(" ") else " | "
        elif name in ("sup", "sub"):
            self._smalls.append(len(self._pieces))
        elif (
            name == "img" and (alt := _ALT.search(attributes)) and (words := (alt[1] or alt[2] or "").strip())
        ):
            self.write(f"[{words}]")

    def close(self, name: str) -> None:
        if self._unseen:
            self._unseen = "" if name == self._unseen else self._unseen
            return
        if name in _BLOCKS:
            self._end_line()
        if name in ("li", "tr"):
            self._marker = ""
        elif name == "pre":
            self._preformatted = False
        elif name in ("ol", "ul") and self._lists:
            self._lists.pop()
        elif name in ("sup", "sub") and self._smalls:
            start = self._smalls.pop()
            if len(self._smalls) < _DEEPEST and start < len(self._pieces):
                self._pieces[start:] = [_small("".join(self._pieces[start:]), raised=name == "sup")]

    def text(self) -> str:
        lines = "\n".join(line.rstrip() for line in "".join(self._pieces).split("\n"))
        return re.sub(r"\n{3,}", "\n\n", lines).strip()

    def _open_in_list(self, name: str, attributes: str) -> None:
        if name == "li":
            self._marker = self._next_bullet()
            return
        start, lettered = _START.search(attributes), _LETTERED.search(attributes)
        style = "•" if name == "ul" else lettered[1] if lettered else "1"
        self._lists.append((int(start[1]) if start else 1, style))

    def _next_bullet(self) -> str:
        if not self._lists:
            return "• "
        number, style = self._lists[-1]
        self._lists[-1] = (number + 1, style)
        indent = "  " * min(len(self._lists) - 1, _DEEPEST)
        if style == "•":
            return f"{indent}• "
        return f"{indent}{chr(ord(style) + number - 1) if style != '1' and 1 <= number <= 26 else number}. "

    def _add(self, text: str) -> None:
        if text:
            self._pieces.append(self._marker + text)
            self._marker = ""

    def _at_line_start(self) -> bool:
        return not self._pieces or self._pieces[-1].endswith("\n")

    def _end_line(self) -> None:
        if not self._at_line_start():
            self._pieces.append("\n")
