/** A module with one function, which returns i8x16.splat(0). Only a browser with SIMD takes it. */
const PROBE = Uint8Array.from([
  ...[0, 97, 115, 109, 1, 0, 0, 0], // magic number and version
  ...[1, 5, 1, 96, 0, 1, 123], // types: () -> v128
  ...[3, 2, 1, 0], // functions
  ...[10, 8, 1, 6, 0, 65, 0, 253, 15, 11], // code
]);

/** The build of the engine that suits this browser. */
export const engineFile = () => (WebAssembly.validate(PROBE) ? "engine-simd.wasm" : "engine.wasm");
