// What paper-worker.js uses of the glue that wasm-bindgen writes for crates/paper-web.

export default function init(): Promise<unknown>;
export function read(
  width: number,
  bytes: Uint8Array,
  corners: Float32Array,
  side: number,
): { found: string; straightened: Uint8Array };
