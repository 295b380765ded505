// Paints cut pieces on a canvas, where each gets an inked edge, a cast shadow and engraved shading.

import { css, wash } from "./ink.js";
import { extent } from "./pattern.js";
import { memo } from "./vary.js";

/** @typedef {import("./pattern.js").Piece} Piece */
/** @typedef {CanvasRenderingContext2D} Pen */

/** @type {(width: number, height: number) => Pen} */
export function newPen(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return /** @type {Pen} */ (canvas.getContext("2d"));
}

/** @type {(points: number[][], dx?: number, dy?: number, path?: Path2D) => Path2D} */
export function trace(points, dx = 0, dy = 0, path = new Path2D()) {
  path.moveTo(points[0][0] + dx, points[0][1] + dy);
  for (const [x, y] of points) path.lineTo(x + dx, y + dy);
  return path;
}

/**
 * Paints a soft pool of light or shadow.
 * @type {(pen: Pen, colour: import("./ink.js").Colour, alpha: number, x: number, y: number, across: number, down?: number) => void}
 */
export function pool(pen, colour, alpha, x, y, across, down = across) {
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  for (const reach of [0, 0.25, 0.5, 0.75, 1]) gradient.addColorStop(reach, css(colour, alpha * (1 - reach) ** 1.8));
  pen.save();
  pen.transform(across, 0, 0, down, x, y);
  pen.fillStyle = gradient;
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}

/** @type {(pen: Pen, piece: Piece, shape: Path2D) => void} */
function engrave(pen, { points, relief, box }, shape) {
  pen.save();
  pen.clip(shape);
  pen.fillStyle = wash("flame+", 0.3);
  pen.fill(trace(points, 0.6, 0.7, trace(points)), "evenodd");
  pen.clip(trace(points, -relief * 1.2, -relief * 0.7, trace(points)), "evenodd");
  pen.fillStyle = wash("ink", 0.22);
  pen.fill(shape);
  const height = box.bottom - box.top;
  pen.beginPath();
  for (let x = box.left; relief > 1 && x < box.right + height; x += 1.4) {
    pen.moveTo(x, box.top);
    pen.lineTo(x - height, box.bottom);
  }
  pen.lineWidth = 0.28;
  pen.strokeStyle = wash("ink", 0.36);
  pen.stroke();
  pen.restore();
}

/** @type {(pen: Pen, piece: Piece) => string | CanvasGradient} */
function inkOf(pen, { colour, to, alpha, box }) {
  if (!to) return css(colour, alpha);
  const gradient = pen.createLinearGradient(0, box.top, 0, box.bottom);
  gradient.addColorStop(0, css(colour, alpha));
  // A see-through piece that fades, such as a shaft of light, fades to nothing.
  gradient.addColorStop(1, css(to, alpha < 1 ? 0 : 1));
  return gradient;
}

/** @type {(pen: Pen, piece: Piece) => void} */
function paintPiece(pen, piece) {
  const { left, top, right, bottom } = piece.box;
  const [across, down] = [(right - left) / 2, (bottom - top) / 2];
  if (piece.halo) return pool(pen, piece.colour, piece.alpha * 0.75, left + across, top + down, across, down);
  const shape = trace(piece.points);
  if (piece.line) {
    pen.lineWidth = piece.line;
    pen.strokeStyle = inkOf(pen, piece);
    return pen.stroke(shape);
  }
  shape.closePath();
  if (piece.glow && across < 6 && down < 9) pool(pen, piece.colour, 0.6, left + across, top + down, across * 2 + 3);
  if (piece.relief) {
    pen.globalCompositeOperation = "source-atop";
    pen.fillStyle = wash("ink", 0.28);
    pen.fill(trace(piece.points, 0.7, 1.3));
    pen.globalCompositeOperation = "source-over";
    pen.lineWidth = 1;
    pen.strokeStyle = wash("ink", 0.9);
    pen.stroke(shape);
  }
  pen.fillStyle = inkOf(pen, piece);
  pen.fill(shape);
  if (piece.relief > 0.5) engrave(pen, piece, shape);
}

/** @type {(pen: Pen, pieces: Piece[]) => void} */
export function paint(pen, pieces) {
  pen.lineJoin = "round";
  pen.lineCap = "round";
  for (const piece of pieces) paintPiece(pen, piece);
}

/** @type {(key: string, make: () => {canvas: HTMLCanvasElement, left: number, top: number, scale: number}) => ReturnType<typeof make>} */
const stamps = memo(64);

/**
 * A figure is a picture that stands somewhere. Its key names it, so that it is cut and painted only once.
 * @typedef {{key: string, pieces: () => Piece[]}} Figure
 */

/**
 * Stands a figure with its feet at x, y. A negative height mirrors it.
 * @type {(pen: Pen, figure: Figure, x: number, y: number, height: number, gloom?: number) => void}
 */
export function stand(pen, figure, x, y, height, gloom = 0) {
  const scale = Math.min(8, 2 ** Math.max(1, Math.ceil(Math.log2((Math.abs(height) * pen.getTransform().a) / 100))));
  const shade = Math.round(gloom * 5) / 5;
  const stamp = stamps(`${figure.key} ${scale} ${shade}`, () => {
    const pieces = figure.pieces();
    const box = extent(pieces);
    const [left, top] = [box.left - 10, box.top - 10];
    const own = newPen((box.right + 10 - left) * scale, (box.bottom + 10 - top) * scale);
    own.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    paint(own, pieces);
    own.resetTransform();
    own.globalCompositeOperation = "source-atop";
    own.fillStyle = wash("ink", shade);
    own.fillRect(0, 0, own.canvas.width, own.canvas.height);
    return { canvas: own.canvas, left, top, scale };
  });
  pen.save();
  pen.transform(height / 100, 0, 0, Math.abs(height) / 100, x, y);
  pen.drawImage(stamp.canvas, stamp.left, stamp.top - 100, stamp.canvas.width / scale, stamp.canvas.height / scale);
  pen.restore();
}
