// The runner's side of opconform's protocol (docs/protocol.md), for any runtime that Node can call.
//
// A tensor is {type, shape, data}. `type` is a number of ONNX's TensorProto.DataType. `data` is a Uint8Array laid out
// as ONNX's raw_data, which begins a buffer of its own, or an array of strings. A sequence is {type, items}, and an
// optional is what it holds, or null.

import { Buffer } from "node:buffer";
import { spawn } from "node:child_process";
import { readSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import process from "node:process";

export const STRING = 8;
export const Feature = { optimize: 1, overridesInitializers: 2, externalData: 4, fragile: 8 };
export const Kind = { error: 1, refusal: 2, notRun: 3 };

const PROTOCOL = 1;
const [EMPTY, TENSOR, SEQUENCE] = [0, 1, 2];
const CHANNEL = 3; // the descriptor on which the child gets requests, and sends replies
const IS_CHILD = "OPCONFORM_RUNNER_CHILD";

/** Throw this to fail one request. `name` is the runtime's own for the failure. Anything else is a crash. */
export class Failure extends Error {
  constructor(kind, name, message) {
    super(message);
    Object.assign(this, { kind, name });
  }
}

/**
 * Answers requests until there are no more. `start({optimize})` returns the runtime, which has:
 *
 *     name, version, device, build, features   what it says of itself
 *     compile({model, outputs, files})         prepares a model. `files` maps each path to its bytes
 *     run(inputs)                              takes a Map from names to values, and returns an array of values
 *     free()                                   drops the prepared model, if there is one
 *
 * Each function may be async. They run in a child process: a runtime that hangs or prints then can neither outlive
 * the run nor spoil a reply.
 */
export async function serve(start) {
  if (!process.env[IS_CHILD]) return relay();
  let runtime, loaded;
  const handlers = {
    async HELO(body) {
      body.number(); // the suite's newest version of the protocol
      runtime = await start({ optimize: body.number() === 1 });
      const { name, version, device, build = "", features = 0 } = runtime;
      return ["INFO", [number(PROTOCOL), number(features), [name, version, device, build].map(text)]];
    },
    async LOAD(body) {
      await runtime.free();
      const [model, outputs] = [body.bytes(), body.list(() => body.text())];
      loaded = { model, outputs, files: new Map(body.list(() => [body.text(), body.bytes()])) };
    },
    async COMP() {
      await runtime.compile(loaded);
    },
    async CALL(body) {
      const outputs = await runtime.run(new Map(body.list(() => [body.text(), body.value()])));
      return ["OUTS", list(outputs.map(value))];
    },
    async FREE() {
      await runtime.free();
    },
  };
  for (;;) {
    const head = receive(12);
    const body = new Reader(receive(Number(head.readBigUInt64LE(4)) + 4));
    try {
      send(...((await handlers[head.toString("ascii", 0, 4)](body)) ?? ["DONE", []]));
    } catch (error) {
      if (!(error instanceof Failure)) {
        writeFileSync(2, `${error?.stack ?? error}\n`); // Node would begin with the line of source, which may be huge
        process.exit(1);
      }
      send("FAIL", [number(error.kind), text(error.name), text(error.message)]);
    }
  }
}

/** Starts this program again as the child, passes the messages on, and ends as the child does. */
function relay() {
  const options = { stdio: ["ignore", 2, 2, "pipe"], env: { ...process.env, [IS_CHILD]: "1" } };
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], options);
  const channel = child.stdio[CHANNEL].on("error", () => {}); // the child has died, and its status says how
  process.stdin.pipe(channel).pipe(process.stdout);
  const leave = () => {
    child.kill("SIGKILL");
    process.exit(0);
  };
  process.stdin.on("end", leave).on("error", leave);
  process.stdout.on("error", leave);
  child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
}

function receive(size) {
  const buffer = Buffer.allocUnsafe(size);
  for (let at = 0; at < size;) {
    const count = readSync(CHANNEL, buffer, at, size - at);
    if (count === 0) process.exit(0);
    at += count;
  }
  return buffer;
}

/** `fields` are buffers, in arrays nested to any depth. */
function send(tag, fields) {
  writeFileSync(CHANNEL, Buffer.concat([Buffer.from(tag), ...bytes(joined(fields)), Buffer.from(tag)]));
}

const joined = (fields) => Buffer.concat(fields.flat(Infinity));
const bytes = (data) => [number(data.length), data];
const text = (string) => bytes(Buffer.from(string));
const list = (items) => [number(items.length), items];

function number(integer) {
  const buffer = Buffer.alloc(8);
  buffer.writeBigUInt64LE(BigInt(integer));
  return buffer;
}

function value(held) {
  if (held === null) return number(EMPTY);
  if (held.items) return [number(SEQUENCE), number(held.type ?? 0), list(held.items.map(value))];
  const data = held.type === STRING ? joined(held.data.map(text)) : held.data;
  return [number(TENSOR), number(held.type), list(held.shape.map(number)), bytes(data)];
}

/** Reads the fields of a body in turn. */
class Reader {
  constructor(buffer) {
    Object.assign(this, { buffer, at: 0 });
  }

  take(size) {
    return this.buffer.subarray(this.at, (this.at += size));
  }

  number() {
    return Number(this.take(8).readBigUInt64LE());
  }

  bytes() {
    return this.take(this.number());
  }

  text() {
    return this.bytes().toString();
  }

  list(read, count = this.number()) {
    return Array.from({ length: count }, read);
  }

  value() {
    const kind = this.number();
    if (kind === EMPTY) return null;
    const type = this.number();
    if (kind === SEQUENCE) return { type, items: this.list(() => this.value()) };
    const [shape, data] = [this.list(() => this.number()), this.bytes()];
    if (type !== STRING) return { type, shape, data: new Uint8Array(data) }; // a copy, so that it is aligned
    const strings = new Reader(data);
    return { type, shape, data: strings.list(() => strings.text(), shape.reduce((a, b) => a * b, 1)) };
  }
}
