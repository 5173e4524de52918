import { useLayoutEffect, useState } from "preact/hooks";
import { classes } from "../ui/classes.ts";
import type { Link } from "./links.ts";

type Point = { x: number; y: number };

/** After these, things may lie elsewhere. */
const MOVING = ["resize", "scroll", "transitionend", "animationend"];

const boxOf = (id: string) => document.querySelector(`[data-ids~="${CSS.escape(id)}"]`)?.getBoundingClientRect();

const middle = ({ x, y, width, height }: DOMRect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** On the way from a box's middle to a point, a little short of the box's edge. */
function rim(box: DOMRect, toward: Point, share: number): Point {
  const { x, y } = middle(box);
  const [dx, dy] = [toward.x - x, toward.y - y];
  const scale = share / Math.max(Math.abs(dx) / (box.width / 2), Math.abs(dy) / (box.height / 2), 1);
  return { x: x + dx * scale, y: y + dy * scale };
}

function curve({ from, to, tone }: Link) {
  const [source, target] = [boxOf(from), boxOf(to)];
  if (!source || !target) return null;
  const start = tone === "combat" ? rim(source, middle(target), 0.6) : { x: source.x, y: middle(source).y };
  const aim = middle(target);
  const isStraightUp = tone !== "combat" && Math.abs(target.x - source.x) < source.width / 2;
  const tip = isStraightUp ? { x: target.x, y: aim.y } : null;
  const lift = Math.abs(start.x - aim.x) / 5;
  const bend = {
    x: tip ? start.x - 110 : (start.x + aim.x) / 2,
    y: Math.max(0, (start.y + aim.y) / 2 - (tip ? 0 : lift)),
  };
  return { start, bend, end: tip ?? rim(target, bend, 0.7) };
}

function Arrow({ link, start, bend, end }: { link: Link; start: Point; bend: Point; end: Point }) {
  const angle = Math.atan2(end.y - bend.y, end.x - bend.x);
  return (
    <g class={classes("arrow", link.tone, link.unsure && "unsure")}>
      <path d={`M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`} />
      <circle cx={start.x} cy={start.y} r="4" />
      <polygon
        points="6,0 -11,-8 -11,8"
        transform={`translate(${end.x} ${end.y}) rotate(${(angle * 180) / Math.PI})`}
      />
      {link.amount !== undefined && (
        <g transform={`translate(${end.x - 28 * Math.cos(angle)} ${end.y - 28 * Math.sin(angle)})`}>
          <circle r="12" />
          <text>{link.amount}</text>
        </g>
      )}
    </g>
  );
}

/** Drawn over the whole table, once that has been laid out. */
export function Arrows({ links }: { links: readonly Link[] }) {
  const [arrows, setArrows] = useState<Parameters<typeof Arrow>[0][]>([]);
  useLayoutEffect(() => {
    const measure = () =>
      setArrows(
        links.flatMap((link) => {
          const points = curve(link);
          return points ? { link, ...points } : [];
        }),
      );
    const listening = new AbortController();
    for (const type of MOVING) addEventListener(type, measure, { capture: true, signal: listening.signal });
    measure();
    return () => listening.abort();
  }, [links]);
  return (
    <svg class="arrows" aria-hidden="true">
      {arrows.map((arrow, index) => (
        <Arrow key={index} {...arrow} />
      ))}
    </svg>
  );
}
