// The modules that wasm-bindgen writes when the site is built.

declare module "*/dotbox_web.js" {
  export default function init(source: { module_or_path: Response }): Promise<unknown>;
  /** Opens the stored data. It fails if the texts are no texts, or if it needs others and cannot fetch them. */
  export function prepare(textsPath: string, texts: string): Promise<void>;
  /** Draws the first screen. */
  export function start(): void;
  export function offline_copy_checked(isWhole: boolean): void;
}

declare module "*/dotbox_worker.js" {
  export default function init(source?: { module_or_path: string }): Promise<unknown>;
  export function answer(request: string): string | undefined;
  export function wants_network(request: string): boolean;
  export function load_network(file: Uint8Array): void;
}
