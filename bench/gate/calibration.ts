const cells = new Int32Array(4096);

const steps = [
  (value: number) => value + 7,
  (value: number) => value ^ (value >>> 3),
  (value: number) => Math.imul(value, 31),
];

/** Fixed work of the engine's kind: dependent loads, branches, indirect calls and short-lived objects. */
export function calibrationTask(): number {
  let value = 1;
  let kept: { value: number; items: number[] } | undefined;
  cells.fill(0);
  for (let i = 0; i < 2000; i++) {
    const at = (value ^ i) & (cells.length - 1);
    value = (steps[i % steps.length] as (value: number) => number)(value + (cells[at] as number)) | 0;
    if (value & 8) cells[at] = value;
    if ((i & 3) === 0) kept = { value, items: [value, i, kept?.value ?? 0] };
  }
  return value + (kept?.items.length ?? 0);
}
