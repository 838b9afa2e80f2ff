/** The cells of a three by three grid that each face fills. */
const CELLS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Where the pips lie on a face sixty units wide, from its middle. */
export function pipsOf(face: number): [x: number, y: number][] {
  return (CELLS[face - 1] ?? []).map((cell) => [((cell % 3) - 1) * 15, (Math.floor(cell / 3) - 1) * 15]);
}
