"""Look for something in a picture."""

from collections.abc import Iterator
from typing import Literal, get_args

from twokeys.engines.stations.challenges.base import AnswerBox, Authored, Percent, Setting, TypedStation
from twokeys.rules.findings import FieldPath, Problem
from twokeys.rules.model import Id, Model, Text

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

    def challenge(self, setting: Setting) -> ImageChallenge:
        config = self.config
        boxes = sorted(config.hotspots.items(), key=lambda item: (item[1].y, item[1].x))
        return ImageChallenge(
            src=setting.url(config.src),
            alt=config.alt,
            hotspots=[ImageHotspot(id=name, x=b.x, y=b.y, w=b.w, h=b.h, label=b.label) for name, b in boxes],
            metadata=list(config.metadata.items()) if "info" in config.tools else [],
            tools=config.tools,
            placeholder=config.placeholder,
            max_length=config.max_length,
        )

    def pictures(self) -> Iterator[tuple[FieldPath, str]]:
        yield from super().pictures()
        yield ("config", "src"), self.config.src

    def problems(self, salt: str) -> Iterator[Problem]:
        config, path = self.config, ("config", "hotspots")
        if config.hotspots:
            yield from self.unwinnable(salt, config.hotspots, "hotspot's id")
        if len(config.hotspots) == 1:
            yield Problem(path, "The only hotspot must be the answer.", "Mark some decoys too.", warning=True)
        for name, box in config.hotspots.items():
            if not (box.w and box.h):
                yield Problem((*path, name), "This box has no area.", "Give it a width and a height.")
        if config.metadata and "info" not in config.tools:
            message = "Without “info”, nobody can read the metadata."
            yield Problem(("config", "tools"), message, "Add it.", warning=True)
