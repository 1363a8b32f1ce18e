// What paper-worker.js uses of the glue that wasm-bindgen writes for crates/paper-web.

export default function init(): Promise<unknown>;
export function read(
  width: number,
  bytes: Uint8Array,
  corners: Float32Array,
  size: string,
): { found: string; straightened: Uint8Array };
export function print(
  sheet: string,
  fonts: Uint8Array,
): { bytes: Uint8Array; preview: string; pages: number; lost_letters: boolean } | undefined;
