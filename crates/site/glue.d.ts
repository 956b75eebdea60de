// The modules that wasm-bindgen writes when the site is built.

declare module "*/dotbox_web.js" {
  export default function init(): Promise<unknown>;
}

declare module "*/dotbox_worker.js" {
  export default function init(): Promise<unknown>;
}
