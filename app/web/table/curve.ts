import type { Link } from "./links.ts";

export type Point = { x: number; y: number };

/** A cubic Bézier curve. */
export type Curve = readonly [start: Point, first: Point, second: Point, end: Point];

const find = (id: string) => document.querySelector(`[data-ids~="${CSS.escape(id)}"]`);

const middle = ({ x, y, width, height }: DOMRect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Just inside the edge of a box that faces a height. */
const facing = (box: DOMRect, y: number): Point => ({
  x: middle(box).x,
  y: y < box.top ? box.top + 4 : box.bottom - 4,
});

function isScrolledAway(element: Element): boolean {
  const frame = element.closest("ol")?.getBoundingClientRect();
  const { top, bottom } = element.getBoundingClientRect();
  return frame !== undefined && (top > frame.bottom || bottom < frame.top);
}

/** Arrows keep to the lane between the two sides for as long as they can, so that they cross few cards. */
export function curveOf({ from, to, tone }: Link): Curve | null {
  const [tail, head, strip] = [find(from), find(to), document.querySelector(".phases")];
  if (!tail || !head || !strip || isScrolledAway(tail) || isScrolledAway(head)) return null;
  const [source, target, lane] = [
    tail.getBoundingClientRect(),
    head.getBoundingClientRect(),
    strip.getBoundingClientRect(),
  ];
  const { y } = middle(lane);
  const start = tone === "combat" ? facing(source, y) : { x: source.left, y: middle(source).y };
  if (target.left > lane.right) {
    const end = { x: target.left, y: target.top + 14 };
    return [start, { x: start.x - 60, y: start.y }, { x: end.x - 90, y: end.y }, end];
  }
  if (target.right < lane.left) {
    const end = { x: target.right, y: middle(target).y };
    return [start, { x: lane.left, y }, { x: lane.left + 130, y: end.y }, end];
  }
  const end = facing(target, y);
  const approach = end.y < y ? Math.max(y, end.y + 60) : Math.min(y, end.y - 60);
  return [start, tone === "combat" ? { x: start.x, y } : { x: start.x - 80, y }, { x: end.x, y: approach }, end];
}
