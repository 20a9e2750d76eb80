"""A teacher's pictures and room models."""

from collections import defaultdict
from collections.abc import Callable, Set
from pathlib import PurePosixPath

from sqlalchemy import Connection

from twokeys.authoring import upload_checks
from twokeys.authoring.api_models import (
    Lack,
    ModelChange,
    ModelList,
    ModelReport,
    PictureList,
    RoomModel,
    Upload,
)
from twokeys.authoring.art_files import MODELS, free_path, upload_path
from twokeys.authoring.child_process import FILES, in_child
from twokeys.authoring.library import Library
from twokeys.authoring.teacher_files import ArtUse, TeacherFiles, change_files, files_of
from twokeys.content.formats import editors
from twokeys.rules.capabilities import ModelContents
from twokeys.rules.refusal import NotFound, Refusal
from twokeys.store.uploads import ArtFile


def model_path(name: str) -> str:
    return f"{MODELS}{name}.glb"


async def pictures(library: Library, teacher_id: str) -> PictureList:
    found = await _uploads(await files_of(library, teacher_id))
    return PictureList(pictures=[upload for upload, _ in found if not upload.path.endswith(".glb")])


async def models(library: Library, teacher_id: str) -> ModelList:
    files = await files_of(library, teacher_id)
    restorable = {*files.earlier, *files.shipped()}
    return ModelList(
        models=[
            RoomModel(
                **dict(upload),
                name=PurePosixPath(upload.path).stem,
                stations=(contents := _contents(art_file.objects)).stations,
                posters=contents.posters,
                can_put_back=upload.mine and upload.path in restorable,
            )
            for upload, art_file in await _uploads(files)
            if upload.path.endswith(".glb")
        ]
    )


async def add_picture(library: Library, teacher_id: str, file_name: str, data: bytes) -> Upload:
    """Never over another: a second picture of one name gets a number."""
    path = PurePosixPath(upload_path(upload_checks.picture_path(file_name, data)))
    art_file, clean = await in_child(upload_checks.checked, path, data, lane=FILES)

    async def prepare(files: TeacherFiles) -> Callable[[Connection], Upload]:
        available = files.available()
        place = free_path(available, path, art_file)
        upload = _upload(
            place, art_file, place in files.own or place not in available, await files.using(place)
        )
        return (lambda _: upload) if place in available else await files.swap(place, art_file, upload, clean)

    return await change_files(library, teacher_id, prepare)


async def put_model(
    library: Library, teacher_id: str, name: str, data: bytes, *, anyway: bool
) -> ModelReport:
    path = model_path(name)
    art_file, clean = await in_child(upload_checks.checked, PurePosixPath(path), data, lane=FILES)

    async def prepare(files: TeacherFiles) -> Callable[[Connection], ModelReport]:
        report = _report(art_file, await files.using(path), anyway)
        if not report.saved or files.available().get(path) == art_file:
            return lambda _: report
        return await files.swap(path, art_file, report, clean)

    return await change_files(library, teacher_id, prepare)


async def put_back(library: Library, teacher_id: str, name: str, *, anyway: bool) -> ModelChange:
    """Swaps a model with the one before it, or gives way to the shipped one."""
    path = model_path(name)

    async def prepare(files: TeacherFiles) -> Callable[[Connection], ModelReport]:
        _own(files, path)
        if path not in files.earlier and path not in files.shipped():
            raise Refusal("nothing_to_put_back", name=name)
        return await _replacing(files, path, files.earlier.get(path), anyway)

    return await _model_change(library, teacher_id, await change_files(library, teacher_id, prepare))


async def remove_model(library: Library, teacher_id: str, name: str, *, anyway: bool) -> ModelChange:
    async def prepare(files: TeacherFiles) -> Callable[[Connection], ModelReport]:
        await _require_removable(files, model_path(name))
        return await _replacing(files, model_path(name), None, anyway)

    return await _model_change(library, teacher_id, await change_files(library, teacher_id, prepare))


async def remove_picture(library: Library, teacher_id: str, path: str) -> None:
    async def prepare(files: TeacherFiles) -> Callable[[Connection], None]:
        await _require_removable(files, path)
        return await files.swap(path, None, None)

    await change_files(library, teacher_id, prepare)


def _own(files: TeacherFiles, path: str) -> None:
    if path not in files.own:
        raise NotFound("not_found.upload")


async def _require_removable(files: TeacherFiles, path: str) -> None:
    """Levels that use it need a shipped one to take its place."""
    _own(files, path)
    using = await files.using(path)
    if using and path not in files.shipped():
        raise Refusal("in_use", codes=sorted({level.code for level in using}))


async def _replacing(
    files: TeacherFiles, path: str, stored: ArtFile | None, anyway: bool
) -> Callable[[Connection], ModelReport]:
    """With a model that is stored already or, for None, the shipped one if there is one."""
    report = _report(stored or files.shipped().get(path), await files.using(path), anyway)
    return await files.swap(path, stored, report) if report.saved else lambda _: report


async def _model_change(library: Library, teacher_id: str, report: ModelReport) -> ModelChange:
    return ModelChange(**dict(report), models=(await models(library, teacher_id)).models)


def _report(model: ArtFile | None, using: list[ArtUse], anyway: bool) -> ModelReport:
    objects = model.objects if model else frozenset()
    lacks = {
        level.code: Lack(code=level.code, title=level.title, names=names)
        for level in using
        if (names := [name for name in level.objects if name not in objects])
    }
    contents = _contents(objects)
    return ModelReport(
        saved=anyway or not lacks,
        stations=contents.stations,
        posters=contents.posters,
        lacks=list(lacks.values()),
        warnings=[warning.worded() for warning in contents.warnings] if model else [],
    )


def _contents(objects: Set[str]) -> ModelContents:
    """What a level of any engine can use in a model."""
    found = [editor.model_contents(objects) for editor in editors()]
    return ModelContents(
        [name for each in found for name in each.stations],
        [name for each in found for name in each.posters],
        [warning for each in found for warning in each.warnings],
    )


def _upload(path: str, art_file: ArtFile, mine: bool, using: list[ArtUse]) -> Upload:
    used_by = sorted({level.code for level in using})
    return Upload(path=path, url=f"api/art/{art_file.name}", size=art_file.size, mine=mine, used_by=used_by)


async def _uploads(files: TeacherFiles) -> list[tuple[Upload, ArtFile]]:
    """The teacher's own, newest first, and then the shipped ones."""
    users: defaultdict[str, list[ArtUse]] = defaultdict(list)
    for level in await files.art_uses():
        for path in level.paths:
            users[path].append(level)
    available = files.own | dict(sorted(files.shipped().items())) | files.own
    return [
        (_upload(path, art_file, path in files.own, users[path]), art_file)
        for path, art_file in available.items()
    ]
