// The modules that wasm-bindgen writes when the site is built.

declare module "*/dotbox_web.js" {
  export default function init(): Promise<unknown>;
  /** Draws the first screen. It fails if the texts cannot be fetched. */
  export function start(): Promise<void>;
  export function offline_copy_checked(isWhole: boolean): void;
}

declare module "*/dotbox_worker.js" {
  export default function init(): Promise<unknown>;
  export function answer(request: string): string | undefined;
  export function wants_network(request: string): boolean;
  export function load_network(file: Uint8Array): void;
}
