// What `tabuleiro_worker::Worker` calls: queues of jobs, each with web workers of its own.

import { compile, engineFile, urlOf } from "./download.js";

/**
 * @typedef {{ kind: "reply" | "no-weights" | "failed", text: string }} Outcome
 * @typedef {{ kind: "wants", text: string }} Wants the name of a file of weights, or of the book
 * @typedef {{ workers: Map<string, Worker>, last: Promise<unknown> }} Queue
 * @typedef {{ outcome: Promise<Outcome>, cancel: AbortController }} Ticket
 */

/** @type {Map<number, Queue>} */
const queues = new Map();
/** @type {Map<number, Ticket>} */
const tickets = new Map();
let lastNumber = 0;

/**
 * Remembers what `fetchOne` gives, so that a restarted worker fetches nothing. It forgets failures.
 * @template T
 * @param {(name: string) => Promise<T>} fetchOne
 */
function remembered(fetchOne) {
  /** @type {Map<string, Promise<T>>} */
  const known = new Map();
  return (/** @type {string} */ name) => {
    const result = known.get(name) ?? fetchOne(name);
    known.set(name, result);
    result.catch(() => known.delete(name));
    return result;
  };
}

const moduleOf = remembered(compile);
const weightsOf = remembered(engineFile);

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
function unlessCancelled(promise, signal) {
  return new Promise((resolve, reject) => {
    promise.then(resolve, reject);
    signal?.addEventListener("abort", () => reject(signal.reason));
    signal?.throwIfAborted();
  });
}

/**
 * One message to a worker, and one back.
 * @param {Queue} queue
 * @param {string} program
 * @param {{ job: string, bytes?: Blob }} message
 * @param {AbortSignal} [signal]
 * @returns {Promise<Outcome | Wants>}
 */
async function exchange(queue, program, message, signal) {
  const module = await unlessCancelled(moduleOf(program), signal);
  const worker =
    queue.workers.get(program) ?? new Worker(urlOf("js/worker.js"), { type: "module" });
  queue.workers.set(program, worker);
  const answer = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.kind === "failed" ? reject(data.text) : resolve(data));
    worker.onmessageerror = () => reject("its answer could not be read");
    worker.onerror = (event) => reject(event.message ?? "its script could not be loaded");
    worker.postMessage({ ...message, module, bindings: urlOf(`${program}.js`) });
  });
  try {
    return await unlessCancelled(answer, signal);
  } catch (error) {
    // A busy worker reads no messages and a broken one cannot recover: the next job starts another.
    worker.terminate();
    queue.workers.delete(program);
    throw error;
  }
}

/**
 * @param {Queue} queue
 * @param {string} program
 * @param {string} job
 * @param {Blob} bytes
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
async function run(queue, program, job, bytes, signal) {
  let answer = await exchange(queue, program, bytes.size ? { job, bytes } : { job }, signal);
  while (answer.kind === "wants") {
    let weights;
    try {
      weights = await unlessCancelled(weightsOf(answer.text), signal);
    } catch (error) {
      return { kind: "no-weights", text: describe(error) };
    }
    answer = await exchange(queue, program, { job, bytes: weights }, signal);
  }
  dispatchEvent(new Event("tabuleiro-answered"));
  return answer;
}

/** @param {unknown} error */
function describe(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Starts `task` when the queue's earlier ones have ended.
 * @template T
 * @param {number} number
 * @param {(queue: Queue) => Promise<T>} task
 */
function enqueue(number, task) {
  const queue = /** @type {Queue} */ (queues.get(number));
  const result = queue.last.then(() => task(queue));
  queue.last = result.catch(() => {});
  return result;
}

export function openQueue() {
  queues.set(++lastNumber, { workers: new Map(), last: Promise.resolve() });
  return lastNumber;
}

/** @param {number} number */
export function closeQueue(number) {
  void enqueue(number, async (queue) => queue.workers.forEach((worker) => worker.terminate()));
  queues.delete(number);
}

/**
 * Queues a job, and gives its ticket.
 * @param {number} number
 * @param {string} program
 * @param {string} job
 * @param {Uint8Array<ArrayBuffer>} [bytes] a view of the game's memory, good only for this call
 */
export function push(number, program, job, bytes) {
  const copy = new Blob(bytes && [bytes]);
  const cancel = new AbortController();
  /** @type {Promise<Outcome>} */
  const outcome = enqueue(number, (queue) => run(queue, program, job, copy, cancel.signal)).catch(
    (error) => ({ kind: "failed", text: describe(error) }),
  );
  tickets.set(++lastNumber, { outcome, cancel });
  return lastNumber;
}

/**
 * Starts fetching the weights that a job wants, without holding up the jobs behind it.
 * @param {number} number
 * @param {string} program
 * @param {string} job
 */
export function prepare(number, program, job) {
  void enqueue(number, async (queue) => {
    const answer = await exchange(queue, program, { job });
    if (answer.kind === "wants") void weightsOf(answer.text);
  });
}

/**
 * @param {number} ticket
 * @returns {Promise<Outcome>}
 */
export async function outcome(ticket) {
  return tickets.get(ticket)?.outcome ?? { kind: "failed", text: "cancelled" };
}

/** @param {number} ticket one that is no longer wanted, whether or not its job has ended */
export function cancel(ticket) {
  tickets.get(ticket)?.cancel.abort();
  tickets.delete(ticket);
}
