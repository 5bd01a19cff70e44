// onnxruntime-web's WebAssembly build as a runner:
//
//     npm ci --prefix examples/onnxruntime-web
//     opconform run --backend 'exec:command=node examples/onnxruntime-web/runner.mjs'

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Failure, Feature, Kind, serve, STRING } from "./protocol.mjs";

// ONNX's element types that onnxruntime-web has, each with its name there and the array that holds it.
const TYPES = new Map([
  [1, ["float32", Float32Array]],
  [2, ["uint8", Uint8Array]],
  [3, ["int8", Int8Array]],
  [4, ["uint16", Uint16Array]],
  [5, ["int16", Int16Array]],
  [6, ["int32", Int32Array]],
  [7, ["int64", BigInt64Array]],
  [STRING, ["string"]],
  [9, ["bool", Uint8Array]],
  [10, ["float16", Uint16Array]],
  [11, ["float64", Float64Array]],
  [12, ["uint32", Uint32Array]],
  [13, ["uint64", BigUint64Array]],
  [21, ["uint4", Uint8Array]],
  [22, ["int4", Uint8Array]],
]);
const CODES = new Map([...TYPES].map(([code, [name]]) => [name, code]));

// onnxruntime's status codes, by the names of the exceptions in its Python binding.
const STATUSES = { 1: "Fail", 2: "InvalidArgument", 6: "RuntimeException", 9: "NotImplemented", 10: "InvalidGraph" };
// Its refusals that have no status of their own: of a newer model, and of a type that has no form in JavaScript.
const DECLINED = /ValidateOpsetForDomain|Unsupported model IR version|^unsupported (data )?type/;
// Such an operator is one that its own optimiser has put in, so to lack the kernel is an error.
const OWN_OPERATOR = /Failed to find kernel for com\.microsoft/;

function toRuntime(name, value) {
  if (!value?.shape || !TYPES.has(value.type)) {
    throw new Failure(Kind.notRun, "", `onnxruntime-web has no form for the input ${name}`);
  }
  const [type, Elements] = TYPES.get(value.type);
  return [type, Elements ? new Elements(value.data.buffer) : value.data, value.shape];
}

function fromRuntime({ type, dims, data }) {
  const elements = type === "string" ? data : new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  return { type: CODES.get(type), shape: dims, data: elements };
}

/** Takes a step in the runtime. A trap leaves WebAssembly's memory in any state, so it is left to be a crash. */
async function reporting(step) {
  try {
    return await step();
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    if (typeof error === "number") throw new Failure(Kind.error, "", "a C++ exception that JavaScript cannot read");
    const status = STATUSES[/ERROR_CODE: (\d+)/.exec(error.message)?.[1]];
    const isRefusal = status === "NotImplemented" ? !OWN_OPERATOR.test(error.message) : DECLINED.test(error.message);
    throw new Failure(isRefusal ? Kind.refusal : Kind.error, status ?? error.name, error.message);
  }
}

function checksum(...modules) {
  const hash = createHash("sha256");
  for (const module of modules) hash.update(readFileSync(new URL(import.meta.resolve(module))));
  return hash.digest("hex").slice(0, 16);
}

await serve(async ({ optimize }) => {
  const ort = await import("onnxruntime-web");
  ort.env.wasm.numThreads = 1;
  let session, outputNames;
  return {
    name: "onnxruntime-web",
    version: ort.env.versions.web,
    device: "WebAssembly",
    build: checksum("./runner.mjs", "./protocol.mjs", "onnxruntime-web", "onnxruntime-web/ort-wasm-simd-threaded.wasm"),
    features: Feature.optimize | Feature.externalData,

    async compile({ model, outputs, files }) {
      const options = {
        executionProviders: ["wasm"],
        graphOptimizationLevel: optimize ? "all" : "disabled",
        externalData: [...files].map(([path, data]) => ({ path, data })),
      };
      outputNames = outputs;
      session = await reporting(() => ort.InferenceSession.create(model, options));
    },

    async run(inputs) {
      const given = [...inputs].map(([name, value]) => [name, toRuntime(name, value)]);
      const results = await reporting(() =>
        session.run(Object.fromEntries(given.map(([name, parts]) => [name, new ort.Tensor(...parts)])))
      );
      return outputNames.map((name) => fromRuntime(results[name]));
    },

    async free() {
      await session?.release();
      session = undefined;
    },
  };
});
