"""`twokeys export`, and the download route. These need the built client."""

import base64
import gzip
import json
import random
import re

import pytest
from typer.testing import CliRunner

from tests.support.game_files import changed
from tests.support.scene_games import SAMPLES, sample_text, shipped_scene_games
from tests.support.site import open_site
from twokeys.cli import app

MOST_BYTES = 600_000
ADDRESSES = re.compile(r'src="[^"]*"|href="[^"]*"', re.IGNORECASE)


def export(game, target):
    return CliRunner().invoke(app, ["export", str(game), "-o", str(target)])


def exported(game, folder):
    result = export(game, folder / "out.html")
    assert result.exit_code == 0, result.output
    return (folder / "out.html").read_text(encoding="utf-8")


def contents(page):
    return json.loads(gzip.decompress(base64.b64decode(re.search(r'gzip">(.*?)<', page)[1])))


@pytest.mark.parametrize("game_id", shipped_scene_games(seats=1))
def test_a_shipped_game_is_one_small_file_and_the_download_is_the_same(tmp_path, game_id):
    page = exported(game_id, tmp_path)
    assert len(page.encode()) <= MOST_BYTES
    assert ADDRESSES.findall(page) == []
    packed = contents(page)
    assert set(re.findall(r"\w{64}\.\w+", json.dumps(packed["game"]))) == set(packed["art"])
    with open_site(tmp_path / "site") as site:
        reply = site.http.get(f"/api/games/{game_id}/download")
    assert reply.text == page
    assert reply.headers["content-disposition"].startswith("attachment")


def test_400_kb_of_art_fits_and_its_links_do_not_show(tmp_path):
    rng = random.Random(0)
    path = " ".join(f"L{rng.random():.6f} {rng.random():.6f}" for _ in range(21_100))
    art = f'<svg xmlns="http://www.w3.org/2000/svg"><path id="p" d="M0 0{path}"/><use href="#p"/></svg>'
    assert len(art) > 400_000
    (tmp_path / "big.svg").write_text(art, encoding="utf-8")
    text = changed("{src: *hook,", "{src: big.svg,", sample_text("locksmith"))
    text = changed("title: The Locksmith", """title: '</title><img src="x">'""", text)
    (tmp_path / "locksmith.yaml").write_text(text, encoding="utf-8")
    page = exported(tmp_path / "locksmith.yaml", tmp_path)
    assert list(contents(page)["art"].values()) == [art]
    assert len(page.encode()) <= MOST_BYTES
    assert ADDRESSES.findall(page) == []


@pytest.mark.parametrize(
    ("game", "target", "cause"),
    [
        (SAMPLES / "two-cells.yaml", "out.html", "needs a server"),
        ("clockmakers-attic", "out.html", "needs a server"),
        (SAMPLES / "locksmith.yaml", "missing/out.html", "cannot be written"),
        (SAMPLES / "locksmith.yaml", "locksmith.yaml", "the name of a game file"),
    ],
)
def test_a_bad_export_names_its_cause_and_writes_nothing(tmp_path, game, target, cause):
    result = export(game, tmp_path / target)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert cause in result.output


def test_only_a_one_seat_scene_game_can_be_downloaded(tmp_path):
    with open_site(tmp_path) as site:
        replies = [site.http.get(f"/api/games/{name}/download") for name in ("clockmakers-attic", "nothing")]
    assert [(reply.status_code, reply.json()["code"]) for reply in replies] == [
        (409, "not_downloadable"),
        (404, "unknown_game"),
    ]
