// What browsers have gained since TypeScript 4.8's library was written.
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
    constructor(format: "deflate");
}
