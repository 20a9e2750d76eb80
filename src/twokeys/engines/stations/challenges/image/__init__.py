"""Look for something in a picture."""

from collections.abc import Callable, Iterator
from typing import Literal, get_args

from twokeys.engines.stations.challenges.base import AnswerBox, Authored, Percent, Setting
from twokeys.engines.stations.challenges.typed import TypedStation
from twokeys.rules.art import Crop
from twokeys.rules.findings import FieldPath, Problem
from twokeys.rules.model import Id, Model, Text
from twokeys.rules.phrases import Phrase

ImageTool = Literal["zoom", "info", "filters", "bits"]


class Box(Authored):
    """In percent of the picture, from its top left corner."""

    x: Percent
    y: Percent
    w: Percent
    h: Percent
    label: str | None = None
    """What is there, for someone who cannot see the picture."""


class ImageConfig(AnswerBox):
    src: Text
    """A path from the level's folder, or an https address."""
    alt: str = ""
    hotspots: dict[Id, Box] = {}
    """With any, the answer is the id of the one clicked. Mark decoys too, and give them plain ids."""
    metadata: dict[str, str] = {}
    """What File info shows."""
    tools: list[ImageTool] = list(get_args(ImageTool))


class ImageHotspot(Model):
    id: str
    x: float
    y: float
    w: float
    h: float
    label: str | None


class ImageChallenge(Model):
    """`value` is the id of the hotspot clicked or, where there are none, what was typed."""

    type: Literal["image"] = "image"
    src: str | None
    """None if the picture is missing."""
    alt: str
    hotspots: list[ImageHotspot]
    metadata: list[tuple[str, str]]
    tools: list[ImageTool]
    placeholder: str
    max_length: int


class ImageStation(TypedStation):
    type: Literal["image"]
    config: ImageConfig

    @property
    def is_typed(self) -> bool:
        return not self.config.hotspots

    @property
    def _boxes(self) -> dict[str, Box]:
        return dict(sorted(self.config.hotspots.items(), key=lambda item: (item[1].y, item[1].x)))

    def challenge(self, setting: Setting) -> ImageChallenge:
        config = self.config
        return ImageChallenge.taken_from(
            config,
            src=setting.url(config.src),
            hotspots=[ImageHotspot.taken_from(box, id=name) for name, box in self._boxes.items()],
            metadata=list(config.metadata.items()) if "info" in config.tools else [],
        )

    def describe(self, noted: str, language: str) -> str:
        boxes = self._boxes
        if noted not in boxes:
            return noted
        label = boxes[noted].label
        spot = Phrase("image.spot", number=list(boxes).index(noted) + 1).worded(language)
        shared = sum(box.label == label for box in boxes.values()) > 1
        return spot if not label else f"{label} ({spot})" if shared else label

    def crops(self, url: Callable[[str | None], str | None], language: str) -> dict[str, Crop]:
        src = url(self.config.src)
        return {
            self.describe(name, language): Crop(src=src, x=box.x, y=box.y, w=box.w, h=box.h)
            for name, box in self._boxes.items()
            if src
        }

    def pictures(self) -> Iterator[tuple[FieldPath, str]]:
        yield from super().pictures()
        yield ("config", "src"), self.config.src

    def problems(self, salt: str) -> Iterator[Problem]:
        config, path = self.config, ("config", "hotspots")
        if config.hotspots:
            yield from self.unwinnable(salt, config.hotspots, Problem((), "unwinnable.image"))
        if len(config.hotspots) == 1:
            yield Problem(path, "only_hotspot", warning=True)
        for name, box in config.hotspots.items():
            if not (box.w and box.h):
                yield Problem((*path, name), "no_area.image")
        if config.metadata and "info" not in config.tools:
            yield Problem(("config", "tools"), "metadata_unreadable", warning=True)
