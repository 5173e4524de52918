import { useLayoutEffect, useState } from "preact/hooks";
import { classes } from "../ui/classes.ts";
import { type Curve, curveOf } from "./curve.ts";
import type { Link } from "./links.ts";

/** After these, things may lie elsewhere. */
const MOVING = ["resize", "scroll", "transitionend", "animationend"];

function Arrow({ link, curve }: { link: Link; curve: Curve }) {
  const [start, ...rest] = curve;
  const [, bend, end] = rest;
  const angle = Math.atan2(end.y - bend.y, end.x - bend.x);
  return (
    <g class={classes("arrow", link.tone, link.unsure && "unsure", link.later && "later")}>
      <path d={`M${start.x} ${start.y}C${rest.map(({ x, y }) => `${x} ${y}`).join()}`} />
      <circle cx={start.x} cy={start.y} r="4" />
      <polygon
        points="7,0 -10,-8 -10,8"
        transform={`translate(${end.x} ${end.y}) rotate(${(angle * 180) / Math.PI})`}
      />
      {link.amount !== undefined && (
        <g transform={`translate(${end.x - 21 * Math.cos(angle)} ${end.y - 21 * Math.sin(angle)})`}>
          <circle r="12" />
          <text>{link.amount}</text>
        </g>
      )}
    </g>
  );
}

/** Drawn over the whole table, once that has been laid out. */
export function Arrows({ links }: { links: readonly Link[] }) {
  const [arrows, setArrows] = useState<{ link: Link; curve: Curve | null }[]>([]);
  useLayoutEffect(() => {
    const measure = () => setArrows(links.map((link) => ({ link, curve: curveOf(link) })));
    const listening = new AbortController();
    for (const type of MOVING) addEventListener(type, measure, { capture: true, signal: listening.signal });
    measure();
    return () => listening.abort();
  }, [links]);
  return (
    <svg class="arrows" aria-hidden="true">
      {arrows.map(({ link, curve }, index) => curve && <Arrow key={index} link={link} curve={curve} />)}
    </svg>
  );
}
