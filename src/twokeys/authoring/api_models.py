"""The bodies of the admin's routes. Each names its route, under `/api/admin/`."""

from typing import Annotated, Literal

from pydantic import Field

from twokeys.rules.capabilities import Json, LevelDraft
from twokeys.rules.game import Category, GameCard
from twokeys.rules.model import Model

Typed = Annotated[str, Field(max_length=1000)]


class Done(Model):
    pass


# Signing in


class SignIn(Model):
    """POST session."""

    name: Typed
    password: Typed


class FirstLogin(SignIn):
    """POST setup."""

    token: Typed


class NewPassword(Model):
    """POST password."""

    old: Typed
    new: Typed


class Session(Model):
    """GET session, and the reply to each of the above."""

    name: str | None = None
    """None when signed out."""
    csrf_token: str | None = None
    """Goes in the `X-CSRF-Token` header of every request but a GET."""
    has_logins: bool = True


# The editor


class Finding(Model):
    path: list[str | int]
    """Such as `["stations", "pc_01", "solution"]`. Empty when the fault is in no one field."""
    field: str
    """The same, as text."""
    line: int
    """In the file. For a draft, in its JSON indented by two spaces."""
    code: str
    """For a program to go by, as are the `values` that the next two are worded from."""
    values: Json
    message: str
    suggestion: str
    warning: bool


class CheckedDraft(Model):
    """POST drafts/check, with a LevelDraft. POST drafts/play gives an unranked room's Admission."""

    playable: bool
    """No problem is more than a warning."""
    problems: list[Finding]
    level: Json
    """The level's file, as far as it could be built: hashes, ciphertexts and scrambled items."""


class EditorsCopy(Model):
    """GET levels/CODE?lang=, and POST drafts/open with a file's bytes."""

    draft: Json
    """A station whose plain answer is not known has its hash, and no `solution`."""
    revision: str | None
    """To send back with Save. None for a file."""
    languages: list[str]
    """Those that this code has on the server."""
    owner: str | None
    """The other teacher whose code it is. It can then be saved only under a new one."""


class SaveLevel(LevelDraft):
    """POST levels. The draft's `roomCode` and `language` say where it goes.

    Refusals: `level_broken`, `conflict` (what is there is not that revision), `not_yours` and `code_taken`.
    """

    revision: Typed | None = None
    overwrite: bool = False
    """Settles a conflict in this draft's favour."""
    opened_as: Typed | None = None
    """The code that the draft had when it was opened. That level's Private and Lessons only carry over."""


class SavedLevel(Model):
    code: str
    language: str
    revision: str
    private: bool
    lesson_only: bool


class UnsavedDraft(LevelDraft):
    """GET unsaved/ID: changes that the editor keeps for their teacher until they are saved."""

    name: Annotated[str, Field(pattern=r"^[\w.-]{1,80}$")]
    """Such as `CA02.cy`, or `new`."""
    revision: Typed | None = None
    """Of the saved level that they were made to."""
    opened_as: Typed | None = None


class DraftStamp(Model):
    """The reply to PUT unsaved/ID."""

    id: Typed
    kept_at: int


class KeepDraft(UnsavedDraft):
    """PUT unsaved/ID, where ID is any new name. DELETE unsaved/ID."""

    replaces: DraftStamp | None = None
    """The draft that this one grew from. It goes, unless another tab has changed it since."""
    left_by: Typed | None = None
    """For a draft that was found in a browser: whose it is. It is added to theirs, and replaces none."""


class DraftSummary(DraftStamp):
    name: str
    title: str


class UnsavedDrafts(Model):
    """GET unsaved: newest first."""

    drafts: list[DraftSummary]


class AskDownload(LevelDraft):
    """POST drafts/download gives a Download. Without `answers`, a draft with problems is `level_broken`."""

    answers: bool = False
    """The editor's copy, in place of the level."""


class Download(Model):
    file_name: str
    text: str


# Uploads


class Upload(Model):
    path: str
    """What a level writes, such as `images/clue.png`."""
    url: str
    """From the site's root."""
    size: int
    mine: bool
    """False for a shipped one."""
    used_by: list[str]
    """The codes of the teacher's own levels that use it."""


class PictureList(Model):
    """GET pictures. POST pictures?name=FILE, with the file's bytes, gives an Upload. DELETE pictures/FILE."""

    pictures: list[Upload]


class RoomModel(Upload):
    name: str
    """What a level's `model` says."""
    stations: list[str]
    posters: list[str]
    can_put_back: bool


class ModelList(Model):
    """GET models."""

    models: list[RoomModel]


class Lack(Model):
    code: str
    title: str
    names: list[str]


class ModelReport(Model):
    """PUT models/NAME, with the file's bytes. While `lacks` lists anything, saving takes `?anyway=true`."""

    saved: bool
    stations: list[str]
    posters: list[str]
    lacks: list[Lack]
    """The levels that use the model, and name things that this file does not have."""
    warnings: list[str]


class ModelChange(ModelReport, ModelList):
    """POST models/NAME/put-back and DELETE models/NAME, which check the model that takes its place."""


# Levels and games


class Listing(Model):
    card: GameCard
    origin: Literal["shipped", "edited", "saved"]
    """`edited` is a shipped level that a teacher has saved over."""
    owner: str | None
    mine: bool
    languages: list[str]
    private: bool
    link: str | None
    """For its owner, what opens a private one, from the site's root."""
    lesson_only: bool
    status: Literal["published", "unpublished", "changed"]
    """`changed` is a published game with a newer upload."""
    saved_at: int | None


class Listings(Model):
    """GET games: all that this teacher may play, copy or teach."""

    games: list[Listing]
    hidden: list[Category]


class GameSettings(Model):
    """PATCH games/ID."""

    private: bool | None = None
    lesson_only: bool | None = None
    published: bool | None = None


class HiddenCategories(Model):
    """PUT hidden-categories."""

    hidden: list[Category] = Field(max_length=20)


class NewCode(Model):
    """POST levels/CODE/copy, and its reply."""

    code: Typed


class Imported(NewCode):
    """POST bundles?code=, with a bundle's bytes."""

    warnings: list[str]
    """Each picture or model that the zip lacks, or that it holds and the level does not use."""


class AnswerKey(Model):
    """GET games/ID/answers?lang=."""

    title: str
    languages: list[str]
    markdown: str


class GameReport(Model):
    """POST games?name=FILE, with the bytes of a YAML file or of a zip that holds one."""

    file: str
    id: str | None
    """None if it has problems, and so was not kept."""
    problems: list[Finding]
    lines: dict[int, str]
    """The text of each line that has a problem."""
    locks: int
    proved: int


class Score(Model):
    id: str
    level_code: str
    team: str | None
    time_ms: int
    finished_at: int


class Scores(Model):
    """GET leaderboard?level=: the latest entries. DELETE leaderboard/ID."""

    entries: list[Score]


REQUESTS = (
    *(SignIn, FirstLogin, NewPassword, LevelDraft, SaveLevel, AskDownload),
    *(GameSettings, HiddenCategories, NewCode, KeepDraft),
)
REPLIES = (
    *(Session, CheckedDraft, EditorsCopy, SavedLevel, Download, PictureList, ModelList, ModelReport),
    *(Listings, AnswerKey, GameReport, Scores, ModelChange, Imported, UnsavedDraft, UnsavedDrafts),
)
