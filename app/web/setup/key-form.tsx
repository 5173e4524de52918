export function KeyForm({ wasRefused, onKey }: { wasRefused: boolean; onKey(key: string): void }) {
  return (
    <form
      class="notice"
      onSubmit={(event) => {
        event.preventDefault();
        onKey(String(new FormData(event.currentTarget).get("key")).trim());
      }}
    >
      <h2>This server needs its API key</h2>
      <input name="key" type="password" aria-label="API key" pattern="[ -~]+" required />
      {wasRefused && <p class="error">That is not the key.</p>}
      <button type="submit" class="primary">
        Continue
      </button>
    </form>
  );
}
