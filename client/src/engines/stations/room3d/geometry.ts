import {
  BufferAttribute,
  BufferGeometry,
  type Material,
  Mesh,
  MeshLambertMaterial,
  MeshStandardMaterial,
  type Object3D,
  Triangle,
  Vector2,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

/** A flat quad whose UVs run from 0 to 1. */
export interface Face {
  mesh: Mesh;
  width: number;
  height: number;
  normal: Vector3;
}

export function meshesOf(object: Object3D): Mesh[] {
  return object.getObjectsByProperty("isMesh", true) as Mesh[];
}

function cornersOf({ index, attributes }: BufferGeometry): number[] {
  return Array.from(index?.array ?? Array(attributes.position?.count).keys());
}

/** In the room's own space. */
export function* trianglesOf(mesh: Mesh): Generator<Triangle> {
  const corners = cornersOf(mesh.geometry);
  const point = (at: number) =>
    mesh.getVertexPosition(corners[at] ?? 0, new Vector3()).applyMatrix4(mesh.matrixWorld);
  for (let at = 0; at + 2 < corners.length; at += 3)
    yield new Triangle(point(at), point(at + 1), point(at + 2));
}

export function faceOf(mesh: Mesh): Face | undefined {
  const [triangle] = trianglesOf(mesh);
  const { uv } = mesh.geometry.attributes;
  if (!triangle || !uv) return undefined;
  const corners = cornersOf(mesh.geometry);
  const uvAt = (at: number) => new Vector2(uv.getX(corners[at] ?? 0), uv.getY(corners[at] ?? 0));
  const [first, second] = [uvAt(1).sub(uvAt(0)), uvAt(2).sub(uvAt(0))];
  const area = first.cross(second);
  if (!area) return undefined;
  const edges = (b: number, c: number) =>
    triangle.b
      .clone()
      .sub(triangle.a)
      .multiplyScalar(b / area)
      .addScaledVector(triangle.c.clone().sub(triangle.a), c / area);
  const [across, down] = [edges(second.y, -first.y), edges(-second.x, first.x)];
  return { mesh, width: across.length(), height: down.length(), normal: down.cross(across).normalize() };
}

/** A copy in the room's own space, as plain floats: a compressed model's integers cannot be moved or merged. */
export function placed(mesh: Mesh, only?: string[]): BufferGeometry {
  const corners = cornersOf(mesh.geometry);
  // A mirrored object's triangles wind the other way.
  if (mesh.matrixWorld.determinant() < 0) corners.reverse();
  const copy = new BufferGeometry().setIndex(corners);
  for (const [name, source] of Object.entries(mesh.geometry.attributes)) {
    if (only && !only.includes(name)) continue;
    const { count, itemSize } = source;
    const floats = new Float32Array(count * itemSize).map((_, at) =>
      source.getComponent(Math.floor(at / itemSize), at % itemSize),
    );
    copy.setAttribute(name, new BufferAttribute(floats, itemSize));
  }
  return copy.applyMatrix4(mesh.matrixWorld);
}

/** Physically based shading is several times slower, and adds little where the light is baked in. */
function cheap(material: Material): Material {
  if (!(material instanceof MeshStandardMaterial)) return material;
  const { color, map, emissive, emissiveMap, emissiveIntensity, aoMap, flatShading } = material;
  const { vertexColors, transparent, opacity, alphaTest, side, depthWrite } = material;
  return new MeshLambertMaterial({
    ...{ color, map, emissive, emissiveMap, emissiveIntensity, aoMap, flatShading },
    ...{ vertexColors, transparent, opacity, alphaTest, side, depthWrite },
  });
}

/** One mesh for each material, so that a room of any number of objects takes few draw calls. */
export function batched(meshes: Mesh[]): Mesh[] {
  const batches = new Map<string, { material: Material; parts: BufferGeometry[] }>();
  for (const mesh of meshes) {
    const material = mesh.material as Material;
    const layout = Object.entries(mesh.geometry.attributes).map(([name, { itemSize }]) => name + itemSize);
    const key = [material.uuid, ...layout.sort()].join();
    const batch = batches.get(key) ?? { material, parts: [] };
    batch.parts.push(placed(mesh));
    batches.set(key, batch);
  }
  return [...batches.values()].map(
    ({ material, parts }) => new Mesh(mergeGeometries(parts), cheap(material)),
  );
}
