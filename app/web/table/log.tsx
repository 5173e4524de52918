import { useLayoutEffect, useRef } from "preact/hooks";
import type { EventView } from "stackwise/engine";
import { Symbols } from "../card/symbols.tsx";

export function Log({ events }: { events: readonly EventView[] }) {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo({ top: 0 }), [events.length]);
  return (
    <div ref={log} class="log" role="log" aria-label="Log">
      <ol>
        {events.map(({ type, text }, index) => (
          <li key={index} data-type={type}>
            <Symbols text={text} />
          </li>
        ))}
      </ol>
    </div>
  );
}
