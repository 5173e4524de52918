import { useState } from "preact/hooks";
import type { PlayerView } from "stackwise/engine";
import { cardsIn, lifeAfterStack, tokensOn, ZONES, type ZoneName } from "../../src/play/words.ts";
import { Symbols } from "../card/symbols.tsx";
import { classes } from "../ui/classes.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { Doom } from "./doom.tsx";
import { LooseCard } from "./loose-card.tsx";
import { Thing } from "./thing.tsx";

function countIn(player: PlayerView, zone: ZoneName): number {
  return zone === "hand" ? player.handCount : zone === "library" ? player.libraryCount : player[zone].length;
}

function Zone({ player, zone }: { player: PlayerView; zone: ZoneName }) {
  const [isOpen, setOpen] = useState(false);
  const cards = cardsIn(player, zone);
  const count = countIn(player, zone);
  if (zone === "command" && count === 0) return null;
  const title = `${player.name}: ${zone}, ${count} ${count === 1 ? "card" : "cards"}`;
  const tagOf = (at: number) => (zone === "library" ? `${player.library[at]?.depth} from the top` : undefined);
  return (
    <>
      <button
        type="button"
        title={title}
        aria-label={title}
        data-ids={zone === "hand" ? undefined : cards.map(({ id }) => id).join(" ")}
        disabled={cards.length === 0}
        onClick={() => setOpen(true)}
      >
        <Icon name={zone === "command" ? "planeswalker" : zone} />
        {count}
      </button>
      {isOpen && (
        <Dialog title={cards.length < count ? `${title}, ${cards.length} known` : title} onClose={() => setOpen(false)}>
          <div class="cards">
            {cards.map((card, at) => (
              <LooseCard key={card.id} id={card.id} card={card} tag={tagOf(at)} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Player({ player, detail, isActive }: { player: PlayerView; detail: string; isActive: boolean }) {
  const after = lifeAfterStack(player);
  return (
    <section class={classes("player", isActive && "active")}>
      <Thing ids={[player.id]} label={`${player.name}, ${player.life} life`} class="portrait">
        <span key={player.life} class="life">
          {player.life}
        </span>
        <span class="who">
          <b>{player.name}</b>
          {after === null ? <span class="muted">{detail}</span> : <span class="after">→ {after} life</span>}
        </span>
        <Doom fate={player.afterStack?.loses} />
      </Thing>
      <div class="belongings">
        <Symbols text={player.mana} />
        {tokensOn(player).map((text) => (
          <b key={text}>{text}</b>
        ))}
      </div>
      <div class="zones">
        {ZONES.map((zone) => (
          <Zone key={zone} player={player} zone={zone} />
        ))}
      </div>
    </section>
  );
}
