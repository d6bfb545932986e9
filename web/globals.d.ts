declare module "*.css";

/** Made by internal/app/site as the page is bundled. */
declare module "shipped-languages" {
  const gzippedBase64: string;
  export default gzippedBase64;
}

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Set by the engine as it starts. */
declare function playproofEngine(call: string, jsonArguments: string, interim?: (jsonResult: string) => void): string;
