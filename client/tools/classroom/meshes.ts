// Turns shapes and surfaces into lit triangles.
import { BufferAttribute, BufferGeometry, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { expose, type Light } from "./light.ts";
import { isCollider, type Part, type Solid, type Surface } from "./parts.ts";
import { HALF_LENGTH, HALF_WIDTH, HEIGHT } from "./plan.ts";
import { pointOn, type Region } from "./sheets.ts";

export const WHOLE: Region = [0, 0, 1, 1];

/** A corner that touches a wall is lit as if it were just clear of it. */
const INSIDE = [
  new Vector3(0.02 - HALF_WIDTH, 0.03, 0.02 - HALF_LENGTH),
  new Vector3(HALF_WIDTH - 0.02, HEIGHT - 0.03, HALF_LENGTH - 0.02),
] as const;

function floats(values: number[], size: number): BufferAttribute {
  return new BufferAttribute(new Float32Array(values), size);
}

export function bare(geometry: BufferGeometry): BufferGeometry {
  return new BufferGeometry()
    .setIndex(geometry.index)
    .setAttribute("position", geometry.getAttribute("position"));
}

export function surfaceMesh(surface: Surface, [left, top, width, height]: Region): BufferGeometry {
  const [points, uvs, indices]: [number[], number[], number[]] = [[], [], []];
  for (const [x, y, across, down] of surface.patches ?? [[0, 0, surface.width, surface.height]]) {
    indices.push(...[0, 2, 1, 1, 2, 3].map((corner) => corner + points.length / 3));
    for (const v of [y, y + down]) {
      for (const u of [x, x + across]) {
        points.push(...pointOn(surface, u, v).toArray());
        uvs.push(left + (u / surface.width) * width, top + (v / surface.height) * height);
      }
    }
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute("position", floats(points, 3))
    .setAttribute("uv", floats(uvs, 2));
}

export function solidMesh(
  { geometry, colour, glows }: Solid,
  [left, top, width, height]: Region,
  light: Light,
): BufferGeometry {
  const [colours, uvs]: [number[], number[]] = [[], []];
  const [point, normal] = [new Vector3(), new Vector3()];
  const { position, normal: normals, uv } = geometry.attributes;
  for (let corner = 0; position && normals && corner < position.count; corner++) {
    point.fromBufferAttribute(position, corner).clamp(...INSIDE);
    normal.fromBufferAttribute(normals, corner);
    const lit = glows ? colour : expose(light.soft(point, normal, 0.5).multiply(colour));
    colours.push(lit.r, lit.g, lit.b);
    // glTF counts v from the top of a picture, and three.js from the bottom.
    uvs.push(left + (uv?.getX(corner) ?? 0) * width, top + (1 - (uv?.getY(corner) ?? 0)) * height);
  }
  return bare(geometry).setAttribute("uv", floats(uvs, 2)).setAttribute("color", floats(colours, 3));
}

/** Everything that casts a shadow. */
export function occluders(parts: Part[]): BufferGeometry {
  const shapes = parts
    .filter((part) => !isCollider(part) && !part.picture)
    .flatMap(({ solids, surfaces }) => [
      ...solids.filter((solid) => !solid.print).map((solid) => solid.geometry),
      ...surfaces.map((surface) => surfaceMesh(surface, WHOLE)),
    ]);
  return mergeGeometries(shapes.map(bare));
}
