import type { DeckCheckReply } from "../../src/server/protocol.ts";
import { call } from "../game/api.ts";
import { useLoaded } from "../ui/use-loaded.ts";

const TYPING_PAUSE_MS = 300;

function Verdict({ text }: { text: string }) {
  const check = () => call<DeckCheckReply>("POST decks/check", { deck: { text } });
  const { value, fault } = useLoaded(check, text, TYPING_PAUSE_MS);
  if (value?.playable) return <p class="ready">{value.size.main} cards, ready to play</p>;
  const problems = fault ? [fault] : (value?.problems ?? []);
  return problems.length > 0 ? <p class="error">{problems.map(({ message }) => message).join("\n")}</p> : null;
}

/** A deck list to type, paste or open, checked as it changes. */
export function PastedDeck({ label, text, onText }: { label: string; text: string; onText(text: string): void }) {
  return (
    <div class="deck-list pasted">
      <textarea
        aria-label={`${label}, as a list`}
        placeholder={"4 Lightning Bolt\n20 Mountain\n…"}
        spellcheck={false}
        required
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
      />
      <div>
        <input
          type="file"
          aria-label={`${label}, from a file`}
          onChange={(event) => event.currentTarget.files?.[0]?.text().then(onText)}
        />
        <div role="status">{text.trim() !== "" && <Verdict text={text} />}</div>
      </div>
    </div>
  );
}
