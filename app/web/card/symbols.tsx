import { Icon, isIconName } from "../ui/icon.tsx";

const SYMBOL = /\{([^{}\s]{1,9})\}/;

const Glyph = ({ letter }: { letter: string }) => (isIconName(letter) ? <Icon name={letter} /> : <b>{letter}</b>);

const tint = (letter = "") => (/^[WUBRG]$/.test(letter) ? `var(--mana-${letter})` : "var(--mana-C)");

/** `G`, `2`, `T`, the hybrid `W/U` or the Phyrexian `B/P`. */
function ManaSymbol({ symbol }: { symbol: string }) {
  const parts = symbol.split("/");
  const colors = parts.filter((part) => part !== "P");
  const glyphs = colors.length < parts.length ? ["P"] : parts;
  return (
    <span
      class={glyphs.length > 1 ? "mana hybrid" : "mana"}
      style={{ "--first": tint(colors[0]), "--second": tint(colors.at(-1)) }}
      role="img"
      aria-label={`{${symbol}}`}
    >
      {glyphs.map((letter) => (
        <Glyph key={letter} letter={letter} />
      ))}
    </span>
  );
}

/** Text in which each `{symbol}` is drawn. */
export function Symbols({ text }: { text: string }) {
  return <>{text.split(SYMBOL).map((part, index) => (index % 2 === 1 ? <ManaSymbol symbol={part} /> : part))}</>;
}
