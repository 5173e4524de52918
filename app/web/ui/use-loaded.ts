import { useEffect, useState } from "preact/hooks";
import type { Fault } from "../../src/server/protocol.ts";
import { faultOf } from "../game/api.ts";

/** The outcome of a request that is made again whenever `input` changes. Empty until the first is in. */
export function useLoaded<Value>(load: () => Promise<Value>, input?: unknown, delayMs = 0) {
  const [loaded, setLoaded] = useState<{ value?: Value; fault?: Fault }>({});
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const outcome = await load().then(
        (value) => ({ value }),
        (error) => ({ fault: faultOf(error) }),
      );
      if (isCurrent) setLoaded(outcome);
    }, delayMs);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [input]);
  return loaded;
}
