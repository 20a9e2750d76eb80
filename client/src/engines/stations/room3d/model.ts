// Loads a room model, and finds in it everything that the game needs by name.
import { Box3, Camera, type Mesh, type Object3D, PerspectiveCamera, Vector3 } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { type Face, faceOf, meshesOf } from "./geometry";
import { lookingAt, type Viewpoint } from "./viewpoint";

/** Something that can be walked up to and looked at: a station, a display or a poster. */
export interface Spot {
  object: Object3D;
  box: Box3;
  /** Its screen, or a poster's paper. */
  face?: Face;
  view: Viewpoint;
}

export interface RoomModel {
  /** All that can be seen. */
  meshes: Mesh[];
  /** What stops a player. */
  obstacles: Mesh[];
  /** Empty if the model has no `Floor`. */
  floor: Mesh[];
  floorY: number;
  bounds: Box3;
  door?: Object3D;
  spawn: Vector3;
  centre: Vector3;
  spot: (name: string) => Spot | undefined;
}

const CLOSE_FOV = 50;
const STEP_INSIDE = 0.8;

export const boxOf = (object: Object3D) => new Box3().setFromObject(object);
const middleOf = (box: Box3) => box.getCenter(new Vector3());

function isCollider(object: Object3D | null): boolean {
  return object !== null && (object.name.startsWith("col_") || isCollider(object.parent));
}

/** The `_cam` may hold its camera in a child, as some exporters write it. With none, the view is square on. */
function viewOf(holder: Object3D | undefined, box: Box3, face: Face | undefined, centre: Vector3): Viewpoint {
  const camera = holder?.getObjectByProperty("isCamera", true);
  if (camera instanceof Camera) {
    const position = camera.getWorldPosition(new Vector3());
    const view = lookingAt(position, camera.getWorldDirection(new Vector3()).add(position));
    return { ...view, fov: camera instanceof PerspectiveCamera ? camera.fov : CLOSE_FOV };
  }
  const middle = face ? middleOf(boxOf(face.mesh)) : middleOf(box);
  const out = face?.normal.clone() ?? centre.clone().sub(middle).setY(0).normalize();
  const distance = 1.3 * (face ? Math.max(face.width, face.height) : box.getSize(new Vector3()).length());
  return { ...lookingAt(out.multiplyScalar(distance).add(middle), middle), fov: CLOSE_FOV };
}

export function readRoom(root: Object3D): RoomModel {
  root.updateMatrixWorld(true);
  const find = (name: string) => root.getObjectByName(name);
  const place = (name: string) => find(name)?.getWorldPosition(new Vector3());
  const all = meshesOf(root);
  const meshes = all.filter((mesh) => !isCollider(mesh));
  if (!meshes.length) throw new Error("The room model has nothing to see in it.");
  const colliders = all.filter(isCollider);
  const [ground, door] = [find("Floor"), find("door_main")];
  const bounds = boxOf(ground ?? root);
  const centre = place("room_centre") ?? middleOf(bounds);
  const doorway = door && middleOf(boxOf(door));
  const inside = doorway?.add(centre.clone().sub(doorway).setY(0).setLength(STEP_INSIDE));

  const spot = (name: string): Spot | undefined => {
    const object = find(name);
    if (!object || !meshesOf(object).length) return undefined;
    const paper = /^poster_|_poster$/.test(name) ? object : find(`${name}_screen`);
    const mesh = paper && meshesOf(paper)[0];
    const face = mesh && faceOf(mesh);
    const box = boxOf(object);
    return { object, box, face, view: viewOf(find(`${name}_cam`), box, face, centre) };
  };
  return {
    meshes,
    obstacles: colliders.length ? colliders : meshes,
    floor: ground ? meshesOf(ground) : [],
    floorY: ground ? bounds.max.y : bounds.min.y,
    bounds,
    door,
    spawn: place("spawn_player") ?? inside ?? centre.clone(),
    centre,
    spot,
  };
}

export async function loadRoom(url: string, progress: (share: number) => void): Promise<RoomModel> {
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  const { scene } = await loader.loadAsync(url, ({ loaded, total }) => total && progress(loaded / total));
  const room = readRoom(scene);
  // For authors, who need these names for their levels.
  const names = meshesOf(scene).map((mesh) => mesh.name);
  console.groupCollapsed(`Room model: ${names.length} meshes`);
  console.info(names.join("\n"));
  console.groupEnd();
  return room;
}
