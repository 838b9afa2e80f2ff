/** x runs right and y down the tray, as on screen; z points up from its floor. */
export type Vector = readonly [x: number, y: number, z: number];
/** A unit quaternion. */
export type Rotation = readonly [x: number, y: number, z: number, w: number];

export const UP: Vector = [0, 0, 1];

export const dot = (left: Vector, right: Vector): number =>
  left[0] * right[0] + left[1] * right[1] + left[2] * right[2];
export const cross = ([ax, ay, az]: Vector, [bx, by, bz]: Vector): Vector => [
  ay * bz - az * by,
  az * bx - ax * bz,
  ax * by - ay * bx,
];
export const scaled = ([x, y, z]: Vector, by: number): Vector => [x * by, y * by, z * by];
export const added = (...vectors: Vector[]): Vector =>
  vectors.reduce(([ax, ay, az], [bx, by, bz]) => [ax + bx, ay + by, az + bz]);
export const unit = (vector: Vector): Vector => scaled(vector, 1 / (Math.hypot(...vector) || 1));

export function about(axis: Vector, angle: number): Rotation {
  return [...scaled(unit(axis), Math.sin(angle / 2)), Math.cos(angle / 2)];
}

/** One rotation followed by another. */
export function followedBy([bx, by, bz, bw]: Rotation, [ax, ay, az, aw]: Rotation): Rotation {
  return [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
}

export const inverse = (rotation: Rotation): Rotation => [-rotation[0], -rotation[1], -rotation[2], rotation[3]];

/** Written out, since a toss on screen calls it hundreds of times a frame. */
export function rotated(vector: Vector, rotation: Rotation): Vector {
  const { 0: x, 1: y, 2: z, 3: w } = rotation;
  const twiceX = 2 * (y * vector[2] - z * vector[1]);
  const twiceY = 2 * (z * vector[0] - x * vector[2]);
  const twiceZ = 2 * (x * vector[1] - y * vector[0]);
  return [
    vector[0] + twiceX * w + (y * twiceZ - z * twiceY),
    vector[1] + twiceY * w + (z * twiceX - x * twiceZ),
    vector[2] + twiceZ * w + (x * twiceY - y * twiceX),
  ];
}

/** The shortest rotation that makes a unit vector point up. */
export function raising(direction: Vector): Rotation {
  const axis = cross(direction, UP);
  return about(Math.hypot(...axis) < 1e-9 ? [1, 0, 0] : axis, Math.acos(direction[2]));
}
