// What the app's scripts use of the glue that wasm-bindgen writes for src/lib.rs.

export default function init(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function initSync(source: { module: WebAssembly.Module }): unknown;
export function start_page(
  folder: string,
  module: WebAssembly.Module,
  messages: string,
  fetchMessages: (language: string) => Promise<string>,
): void;
export function answer(request: string): string | undefined;
