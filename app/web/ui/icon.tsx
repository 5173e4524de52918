/** Our own drawings, on a grid of 24. */
const PATHS = {
  W: "M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M12 1l2 5h-4zM12 23l-2-5h4zM1 12l5-2v4zM23 12l-5 2v-4zM4.2 4.2l5 2.1-2.9 2.9zM19.8 19.8l-5-2.1 2.9-2.9zM19.8 4.2l-2.1 5-2.9-2.9zM4.2 19.8l2.1-5 2.9 2.9z",
  U: "M12 1.5c2 4.5 7 9 7 14a7 7 0 0 1-14 0c0-5 5-9.5 7-14",
  B: "M12 2a9 8.5 0 0 0-5 15.5V22h3v-3h1v3h2v-3h1v3h3v-4.5A9 8.5 0 0 0 12 2M8 9a2.4 2.4 0 1 1 0 4.8A2.4 2.4 0 0 1 8 9m8 0a2.4 2.4 0 1 1 0 4.8A2.4 2.4 0 0 1 16 9",
  R: "M12 1c1 5 8 8 8 14a8 7.5 0 0 1-16 0c0-3 1.5-5 3-7 .5 2 1 3 2 3.5C9 7 9.5 4 12 1m0 12.5c-1.5 2-3 3-3 4.7a3 2.8 0 0 0 6 0c0-1.7-1.5-2.7-3-4.7",
  G: "M12 1l6 8h-3l6 9h-7.5v5h-3v-5H3l6-9H6z",
  C: "M12 2l9 10-9 10-9-10zm0 5-4.5 5 4.5 5 4.5-5z",
  T: "M3 20C2 10 7 6 14 6V2l8 7-8 7v-4.5C9 11.5 7 14 8 20z",
  Q: "M21 4c1 10-4 14-11 14v4l-8-7 8-7v4.5c5 0 7-2.5 6-8.5z",
  E: "M14 1 4 14h6l-1 9 11-14h-7z",
  P: "M11 1h2v4.1a7 7 0 0 1 0 13.8V23h-2v-4.1a7 7 0 0 1 0-13.8zm0 6.3a4.8 4.8 0 0 0 0 9.4zm2 0v9.4a4.8 4.8 0 0 0 0-9.4",
  creature:
    "M12 11c3 0 4 3 6 5s1 6-2 6c-2 0-2.5-1-4-1s-2 1-4 1c-3 0-4-4-2-6s3-5 6-5M8.5 2a2.3 3.5 0 1 1 0 7 2.3 3.5 0 0 1 0-7m7 0a2.3 3.5 0 1 1 0 7 2.3 3.5 0 0 1 0-7M3 8a2 3 0 1 1 0 6 2 3 0 0 1 0-6m18 0a2 3 0 1 1 0 6 2 3 0 0 1 0-6",
  land: "M1 21 9 5l4 8 3-4 7 12z",
  sorcery: "M12 0l2 8 6-4-4 6 8 2-8 2 4 6-6-4-2 8-2-8-6 4 4-6-8-2 8-2-4-6 6 4z",
  enchantment: "M14 2a10 10 0 1 0 8 14A9 9 0 0 1 14 2m4 2 1 3 3 1-3 1-1 3-1-3-3-1 3-1z",
  artifact: "M5 2h14c0 7-2 10-5.5 11v5l4.5 2v2H6v-2l4.5-2v-5C7 12 5 9 5 2",
  planeswalker: "M2 6l5.5 5L12 3l4.5 8L22 6l-2 12H4zm2 14h16v2H4z",
  sword: "M22 2v4L11 16l2 2-1.5 1.5L9 17l-4.5 5L2 19.5 7 15l-2.5-2.5L6 11l2 2L18 2z",
  shield: "M12 1l9 3v8c0 5-4 9-9 11-5-2-9-6-9-11V4z",
  library: "M12 2l11 6-11 6L1 8zM3 12l9 5 9-5 2 1.5-11 6-11-6z",
  hand: "M2 7l6-2v14l-2 .5zM9.5 3h5v16h-5zM16 5l6 2-4 12.5-2-.5z",
  graveyard: "M5 9a7 7 0 0 1 14 0v10h3v3H2v-3h3zm6-3v3H8v2h3v5h2v-5h3V9h-3V6z",
  exile: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20m0 3a7 7 0 1 1 0 14 7 7 0 0 1 0-14m0 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  asleep: "M2 10h11v3l-6.5 6H13v3H2v-3l6.5-6H2zM14 2h8v2.2L17.5 8H22v2h-8V7.8L18.5 4H14z",
} as const;

export type IconName = keyof typeof PATHS;

export const isIconName = (name: string): name is IconName => Object.hasOwn(PATHS, name);

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill-rule="evenodd" />
    </svg>
  );
}
