// Builds the CA02 classroom, bakes its light, and writes it as a compressed glTF file.
import { Document, type Material, type Node, type Primitive, WebIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS, EXTTextureWebP, KHRMaterialsUnlit } from "@gltf-transform/extensions";
import sharp from "sharp";
import { type BufferGeometry, Quaternion, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { optimizeModel, type Shrink } from "../../src/engines/stations/model/optimize.ts";
import { buildDesks } from "./desks.ts";
import { buildFittings } from "./fittings.ts";
import { Light } from "./light.ts";
import { bare, occluders, solidMesh, surfaceMesh, WHOLE } from "./meshes.ts";
import { addPart, allParts, isCollider, type Part, Pen, type Solid, type Surface } from "./parts.ts";
import { PICTURES } from "./pictures.ts";
import { DOOR, HALF_WIDTH } from "./plan.ts";
import { PRINTS } from "./prints.ts";
import { printSheet, type Region, surfaceSheet } from "./sheets.ts";
import { buildShell } from "./shell.ts";

const SEMANTICS = [
  ["position", "POSITION", "VEC3"],
  ["uv", "TEXCOORD_0", "VEC2"],
  ["color", "COLOR_0", "VEC3"],
] as const;
const CLAMP_TO_EDGE = 33071;

const shrink: Shrink = async ({ bytes }, side) => ({
  bytes: await sharp(bytes)
    .resize(side, side, { fit: "inside", withoutEnlargement: true })
    .webp({ quality: 85 })
    .toBuffer(),
  type: "image/webp",
});

class Writer {
  readonly document = new Document();
  private readonly buffer = this.document.createBuffer();
  private readonly materials = new Map<string, Material>();
  private readonly regions = new Map<string | Surface, Region>();
  private readonly light: Light;

  constructor(light: Light) {
    this.light = light;
    this.document.createExtension(EXTTextureWebP).setRequired(true);
  }

  addMaterial(name: string, webp: Uint8Array, regions: Iterable<[string | Surface, Region]> = []): void {
    const { document } = this;
    const material = document
      .createMaterial(name)
      .setExtension("KHR_materials_unlit", document.createExtension(KHRMaterialsUnlit).createUnlit())
      .setBaseColorTexture(document.createTexture(name).setImage(webp).setMimeType("image/webp"));
    material.getBaseColorTextureInfo()?.setWrapS(CLAMP_TO_EDGE).setWrapT(CLAMP_TO_EDGE);
    this.materials.set(name, material);
    for (const [key, region] of regions) this.regions.set(key, region);
  }

  /** Parts are built in the room's own space, and `from` is where the parent's origin lies in it. */
  node(part: Part, from = new Vector3()): Node {
    const origin = part.camera ? new Vector3().setFromMatrixPosition(part.camera) : (part.origin ?? from);
    const node = this.document.createNode(part.name).setTranslation(origin.clone().sub(from).toArray());
    if (part.extras) node.setExtras(part.extras);
    if (part.camera) {
      node.setRotation(new Quaternion().setFromRotationMatrix(part.camera).toArray());
      node.setCamera(this.document.createCamera().setYFov(0.85).setZNear(0.05).setZFar(50));
    }
    for (const [material, geometry] of this.geometries(part)) {
      const mesh = node.getMesh() ?? this.document.createMesh();
      geometry.translate(-origin.x, -origin.y, -origin.z);
      node.setMesh(
        mesh.addPrimitive(this.primitive(geometry).setMaterial(this.materials.get(material) ?? null)),
      );
    }
    for (const child of part.children) node.addChild(this.node(child, origin));
    return node;
  }

  private geometries(part: Part): [material: string, BufferGeometry][] {
    const { solids, surfaces, picture } = part;
    if (isCollider(part)) return solids.map((solid) => ["", bare(solid.geometry)]);
    const found: [string, BufferGeometry][] = [];
    if (solids.length) {
      const meshes = solids.map((solid) =>
        solidMesh(solid, picture ? WHOLE : this.printRegion(solid), this.light),
      );
      found.push([picture ?? "prints", mergeGeometries(meshes)]);
    }
    if (surfaces[0]) {
      const meshes = surfaces.map((surface) => surfaceMesh(surface, this.region(surface)));
      found.push([surfaces[0].sheet, mergeGeometries(meshes)]);
    }
    return found;
  }

  private region(key: string | Surface): Region {
    const region = this.regions.get(key);
    if (!region) throw new Error(`Nothing was drawn for ${key}.`);
    return region;
  }

  /** A shape with no print takes one white point of the sheet, so that all can share a material. */
  private printRegion({ print }: Solid): Region {
    if (print) return this.region(print);
    const [left, top, width, height] = this.region("plain");
    return [left + width / 2, top + height / 2, 0, 0];
  }

  private primitive(geometry: BufferGeometry): Primitive {
    const accessor = () => this.document.createAccessor().setBuffer(this.buffer);
    const primitive = this.document.createPrimitive();
    primitive.setIndices(accessor().setArray(Uint16Array.from(geometry.index?.array ?? [])));
    for (const [name, semantic, type] of SEMANTICS) {
      const values = geometry.attributes[name]?.array;
      if (values)
        primitive.setAttribute(semantic, accessor().setType(type).setArray(Float32Array.from(values)));
    }
    return primitive;
  }
}

export async function buildClassroom(): Promise<Uint8Array> {
  const room = new Pen(addPart(null, "ca02"));
  buildShell(room);
  buildDesks(room);
  buildFittings(room);
  room.at([HALF_WIDTH - 0.75, 0, DOOR.centre]).empty("spawn_player");
  room.empty("room_centre");

  const parts = allParts(room.part);
  const light = new Light(occluders(parts));
  const writer = new Writer(light);
  const prints = await printSheet(PRINTS);
  writer.addMaterial("prints", prints.webp, prints.regions);
  for (const [name, { svg }] of Object.entries(PICTURES)) {
    writer.addMaterial(name, await sharp(Buffer.from(svg)).removeAlpha().webp({ quality: 72 }).toBuffer());
  }
  const surfaces = parts.flatMap((part) => part.surfaces);
  for (const name of new Set(surfaces.map((surface) => surface.sheet))) {
    const sheet = await surfaceSheet(
      surfaces.filter((surface) => surface.sheet === name),
      light,
    );
    writer.addMaterial(name, sheet.webp, sheet.regions);
  }

  const scene = writer.document.createScene("ca02");
  for (const part of room.part.children) scene.addChild(writer.node(part));
  writer.document.getRoot().setDefaultScene(scene);
  const raw = await new WebIO().registerExtensions(ALL_EXTENSIONS).writeBinary(writer.document);
  return (await optimizeModel(raw, shrink)).bytes;
}
