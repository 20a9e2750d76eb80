import { Group, MathUtils, type Object3D, Vector3 } from "three";
import { batched, meshesOf } from "./geometry";
import { boxOf } from "./model";

const USUAL_DEGREES = 95;
const UP = new Vector3(0, 1, 0);

/** A door that is hinged on the edge away from its handle, which is its smallest part, and opens outwards. */
export class Door {
  readonly hinge = new Group();
  readonly middle: Vector3;
  /** Square to the door, into the room. */
  readonly inwards: Vector3;
  private readonly angle: number;

  constructor(object: Object3D, roomCentre: Vector3) {
    const sizeOf = (part: Object3D) => boxOf(part).getSize(new Vector3());
    const parts = meshesOf(object).sort((a, b) => sizeOf(a).length() - sizeOf(b).length());
    const [handle = object, leaf = object] = [parts[0], parts.at(-1)];
    const size = sizeOf(leaf);
    this.middle = boxOf(leaf).getCenter(new Vector3());
    const toHandle = size.x > size.z ? new Vector3(size.x / 2, 0, 0) : new Vector3(0, 0, size.z / 2);
    if (boxOf(handle).getCenter(new Vector3()).sub(this.middle).dot(toHandle) < 0) toHandle.negate();
    this.hinge.position.subVectors(this.middle, toHandle);

    // A positive turn carries the handle this way.
    const swing = UP.clone().cross(toHandle).normalize();
    const way = swing.dot(roomCentre.clone().sub(this.middle)) > 0 ? -1 : 1;
    this.inwards = swing.multiplyScalar(-way);
    this.angle = way * MathUtils.degToRad(Number(object.userData.open_angle_deg) || USUAL_DEGREES);
    for (const mesh of batched(parts)) this.hinge.attach(mesh);
  }

  open(share: number): void {
    this.hinge.rotation.y = this.angle * share;
  }
}
