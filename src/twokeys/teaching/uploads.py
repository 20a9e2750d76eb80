"""A teacher's pictures and room models."""

from collections import defaultdict
from pathlib import PurePosixPath

from sqlalchemy import Connection

from twokeys.engines.stations.level import Level
from twokeys.library.art import confined
from twokeys.library.edition import Edition
from twokeys.library.levels import names_lacking, posters_among, stations_among
from twokeys.library.problems import listed
from twokeys.rooms.saving import level_of
from twokeys.rules.refusal import NotFound, Refusal
from twokeys.store import games, uploads, works
from twokeys.store.uploads import Piece
from twokeys.teaching import vetting
from twokeys.teaching.apart import apart
from twokeys.teaching.messages import Lack, ModelList, ModelReport, PictureList, RoomModel, Upload
from twokeys.teaching.shelf import Shelf
from twokeys.teaching.stock import MODELS, home_of, keep_level, place_for, shipped_stock, stock_of


def model_path(name: str) -> str:
    return f"{MODELS}{name}.glb"


async def pictures(shelf: Shelf, teacher_id: str) -> PictureList:
    found = await shelf.database.read(lambda connection: _uploads(connection, shelf, teacher_id))
    return PictureList(pictures=[upload for upload, _ in found if not upload.path.endswith(".glb")])


async def models(shelf: Shelf, teacher_id: str) -> ModelList:
    found = await shelf.database.read(lambda connection: _uploads(connection, shelf, teacher_id))
    earlier = await shelf.database.read(lambda c: uploads.owned_by(c, teacher_id, current=False))
    restorable = {*earlier, *shipped_stock(shelf.catalog)}
    return ModelList(
        models=[
            RoomModel(
                **dict(upload),
                name=PurePosixPath(upload.path).stem,
                stations=stations_among(piece.objects),
                posters=posters_among(piece.objects),
                can_put_back=upload.mine and upload.path in restorable,
            )
            for upload, piece in found
            if upload.path.endswith(".glb")
        ]
    )


async def add_picture(shelf: Shelf, teacher_id: str, file_name: str, data: bytes) -> Upload:
    """Never over another: a second picture of one name gets a number."""
    path = PurePosixPath(home_of(vetting.picture_path(file_name, data)))
    piece = await apart(vetting.vetted, path, data)

    def write(connection: Connection) -> Upload:
        stock = stock_of(connection, shelf.catalog, teacher_id)
        place = place_for(stock, path, piece)
        if place not in stock:
            games.keep_art(connection, {piece.name: data})
            uploads.put(connection, teacher_id, place, piece, shelf.now())
        own = _levels(connection, teacher_id)
        _refresh(connection, shelf, teacher_id, [level for level in own if level.assets.missing])
        return next(upload for upload, _ in _uploads(connection, shelf, teacher_id) if upload.path == place)

    return await shelf.database.write(write)


async def put_model(shelf: Shelf, teacher_id: str, name: str, data: bytes, *, anyway: bool) -> ModelReport:
    path = model_path(name)
    piece = await apart(vetting.vetted, PurePosixPath(path), data)

    def write(connection: Connection) -> ModelReport:
        using = [level for level in _levels(connection, teacher_id) if level.model_path == path]
        lacks = {
            level.code: Lack(code=level.code, title=level.title, names=names)
            for level in using
            if (names := list(names_lacking(level, piece.objects)))
        }
        saved = anyway or not lacks
        if saved and stock_of(connection, shelf.catalog, teacher_id).get(path) != piece:
            games.keep_art(connection, {piece.name: data})
            uploads.put(connection, teacher_id, path, piece, shelf.now())
            _refresh(connection, shelf, teacher_id, using)
        return ModelReport(
            saved=saved,
            stations=stations_among(piece.objects),
            posters=posters_among(piece.objects),
            lacks=list(lacks.values()),
            warnings=vetting.model_warnings(piece.objects),
        )

    return await shelf.database.write(write)


async def put_back(shelf: Shelf, teacher_id: str, name: str) -> None:
    """Swaps a model with the one before it, or gives way to the shipped one."""
    path = model_path(name)

    def write(connection: Connection) -> None:
        _own(connection, teacher_id, path)
        if earlier := uploads.owned_by(connection, teacher_id, current=False).get(path):
            uploads.put(connection, teacher_id, path, earlier, shelf.now())
        elif path in shipped_stock(shelf.catalog):
            uploads.remove(connection, teacher_id, path)
        else:
            raise Refusal("nothing_to_put_back", f"Nothing has been uploaded over {name}.")
        _refresh(connection, shelf, teacher_id, _using(connection, teacher_id, path))

    await shelf.database.write(write)


async def remove(shelf: Shelf, teacher_id: str, path: str) -> None:
    def write(connection: Connection) -> None:
        _own(connection, teacher_id, path)
        using = _using(connection, teacher_id, path)
        if using and path not in shipped_stock(shelf.catalog):
            codes = listed(sorted({level.code for level in using}), "and")
            raise Refusal("in_use", f"That is in use in {codes}. Take it out of there first.")
        uploads.remove(connection, teacher_id, path)
        _refresh(connection, shelf, teacher_id, using)

    await shelf.database.write(write)


def _own(connection: Connection, teacher_id: str, path: str) -> None:
    if path not in uploads.owned_by(connection, teacher_id):
        raise NotFound("not_found", "You have no upload of that name.")


def _levels(connection: Connection, teacher_id: str) -> list[Level]:
    own = (work for work in works.owned_by(connection, teacher_id).values() if work.is_level)
    hashes = [version.game_hash for work in own for version in work.versions.values()]
    return [level_of(Edition.from_stored(games.load(connection, game_hash))) for game_hash in hashes]


def _paths(level: Level) -> set[str]:
    """Where in the stock its art may have been found."""
    found = [confined(written) for written in level.assets.art]
    return {level.model_path, *map(str, found), *(home_of(path) for path in found if path.suffix != ".glb")}


def _using(connection: Connection, teacher_id: str, path: str) -> list[Level]:
    return [level for level in _levels(connection, teacher_id) if path in _paths(level)]


def _refresh(connection: Connection, shelf: Shelf, teacher_id: str, levels: list[Level]) -> None:
    """For new rooms. The revision stays, so an editor that is open on one can still save."""
    for level in levels:
        game_hash = keep_level(connection, shelf.catalog, teacher_id, level).hash
        works.point(connection, level.code, level.language, game_hash, game_hash)


def _uploads(connection: Connection, shelf: Shelf, teacher_id: str) -> list[tuple[Upload, Piece]]:
    """The teacher's own, newest first, and then the shipped ones."""
    own, users = uploads.owned_by(connection, teacher_id), defaultdict(set)
    for level in _levels(connection, teacher_id):
        for path in _paths(level):
            users[path].add(level.code)
    stock = own | dict(sorted(shipped_stock(shelf.catalog).items())) | own
    return [
        (
            Upload(
                path=path, url=f"api/art/{p.name}", size=p.size, mine=path in own, used_by=sorted(users[path])
            ),
            p,
        )
        for path, p in stock.items()
    ]
