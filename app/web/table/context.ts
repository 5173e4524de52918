import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { CardView } from "stackwise/engine";
import type { NameOf } from "../../src/play/words.ts";
import type { Controls } from "../decide/controls.ts";

export interface TableState {
  readonly controls: Controls;
  /** What the hint points at. */
  readonly hinted: readonly string[];
  readonly nameOf: NameOf;
  zoom(card: CardView): void;
}

export const TableContext = createContext<TableState | null>(null);

export const useTable = () => useContext(TableContext) as TableState;
