// The parts of the game's view (internal/view) that the pictures are drawn from.

/** @typedef {{floor: number, x: number, y: number, facing: number}} Position */
/** @typedef {{x: number, y: number, kind: string, name: string, family?: string}} Mark */
/**
 * @typedef {Position & {theme: string, sight: number, light?: boolean, hallucinating?: boolean, map: string[],
 *   marks?: Mark[]}} Maze
 */
/** @typedef {{name: string, family: string, count: number, awake: number, species?: {name: string}}} Group */
/** @typedef {{scene: string, won?: boolean, maze?: Maze, fight?: {groups: Group[]}}} View */
/** @typedef {{kind: string, tone?: string, at?: Position, member?: number, group?: number}} GameEvent */

export {};
