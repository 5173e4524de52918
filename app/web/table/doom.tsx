import { Icon } from "../ui/icon.tsx";

/** The mark on what will not survive the stack if everyone passes. */
export function Doom({ fate }: { fate: "certain" | "possible" | null | undefined }) {
  if (!fate) return null;
  return (
    <span class={`doom ${fate}`} title={fate === "certain" ? "Doomed if everyone passes" : "May be doomed"}>
      <b>
        <Icon name="B" />
        {fate === "possible" && "?"}
      </b>
    </span>
  );
}
