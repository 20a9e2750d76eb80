// The floor plan, in metres. The front wall is at -z, the windows are at -x, and the floor is at y = 0.
export const HALF_WIDTH = 4.3;
export const HALF_LENGTH = 6.5;
export const HEIGHT = 2.7;
export const WALL_THICKNESS = 0.2;

export const WINDOWS = { centres: [-2.3, 0.9, 4.1], width: 2.4, sill: 1.0, top: 2.4 };
export const DOOR = { centre: 5.3, width: 0.96, height: 2.06 };

export const CEILING_TILE = 0.6;
export const LAMPS = [-3, 0, 3].flatMap((x) => [-5.1, -2.7, -0.3, 2.1, 4.5].map((z) => ({ x, z })));

export const BENCHES = {
  rows: [-3.3, -1.2, 0.9, 3.0],
  columns: [-2.5, 1.8],
  width: 3.2,
  depth: 0.72,
  top: 0.74,
};
export const PCS_PER_BENCH = 4;
