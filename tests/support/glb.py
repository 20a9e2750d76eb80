"""Reads and writes just enough of a .glb file for a test."""

import json
import struct
from pathlib import Path

CLASSROOM = Path(__file__).parents[2] / "content" / "models" / "ca02.glb"


def read_glb(data):
    """The file's JSON, and its binary chunk."""
    end = 20 + int.from_bytes(data[12:16], "little")
    return json.loads(data[20:end]), data[end + 8 :]


def write_glb(gltf, binary):
    text = json.dumps(gltf).encode()
    text += b" " * (-len(text) % 4)
    binary += b"\0" * (-len(binary) % 4)
    chunks = (
        struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(binary), b"BIN") + binary
    )
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def quads(nodes, picture=None, **more):
    """A model whose mesh 0 is a metre square facing +z. Given a PNG, mesh 1 is the same with that on it."""
    chunks = [
        struct.pack("<12f", -0.5, 0.5, 0, 0.5, 0.5, 0, -0.5, -0.5, 0, 0.5, -0.5, 0),
        struct.pack("<8f", 0, 0, 1, 0, 0, 1, 1, 1),
        struct.pack("<6H", 0, 2, 1, 1, 2, 3),
        *([picture] if picture else []),
    ]
    views = [
        {"buffer": 0, "byteOffset": sum(map(len, chunks[:index])), "byteLength": len(chunk)}
        for index, chunk in enumerate(chunks)
    ]
    square = {"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2}
    children = {child for node in nodes for child in node.get("children", [])}
    gltf = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [index for index in range(len(nodes)) if index not in children]}],
        "nodes": nodes,
        "cameras": [{"type": "perspective", "perspective": {"yfov": 0.8, "znear": 0.1}}],
        "meshes": [{"primitives": [square]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}
            | {"min": [-0.5, -0.5, 0], "max": [0.5, 0.5, 0]},
            {"bufferView": 1, "componentType": 5126, "count": 4, "type": "VEC2"},
            {"bufferView": 2, "componentType": 5123, "count": 6, "type": "SCALAR"},
        ],
        "bufferViews": views,
        "buffers": [{"byteLength": sum(map(len, chunks))}],
    }
    if picture:
        gltf["meshes"].append({"primitives": [square | {"material": 0}]})
        gltf["materials"] = [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]
        gltf["textures"] = [{"source": 0}]
        gltf["images"] = [{"name": "paint", "bufferView": 3, "mimeType": "image/png"}]
    return write_glb(gltf | more, b"".join(chunks))


def pictures(data):
    gltf, binary = read_glb(data)
    views = [gltf["bufferViews"][image["bufferView"]] for image in gltf["images"]]
    return [binary[view.get("byteOffset", 0) :][: view["byteLength"]] for view in views]
