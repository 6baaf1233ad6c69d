// The client of the public API. A call is plain data, so it can be both sent and shown as curl.
import { language, t } from './language.js';
import { queryString } from './link.js';
import { savedToken } from './storage.js';
import { askForToken } from './token.js';

/** @import { Progress } from './replies.js' */

/**
 * A call with a body is a POST. An object is sent as JSON, and text or a file as it is.
 * @typedef {{path: string, query?: import('./link.js').Query, body?: object | string}} Call
 */

/** A refusal, with a sentence fit to show. */
export class Problem extends Error {
  /** @param {{detail: string, code?: string, parameter?: string}} problem */
  constructor({ detail, code, parameter }) {
    super(detail);
    this.code = code;
    this.parameter = parameter;
  }
}

/**
 * Relative to the page, so that the service may sit under a proxy's prefix.
 * @param {Call} call
 */
function urlOf({ path, query }) {
  const search = queryString({ ...query, lang: language !== 'en' && language });
  return new URL(`.${path}${search}`, location.href).href;
}

/** @param {Call} call */
function bodyOf({ body }) {
  return typeof body === 'object' && !(body instanceof Blob) ? JSON.stringify(body) : body;
}

/** @param {Call} call */
export function curlOf(call) {
  const quote = (/** @type {string} */ text) => `'${text.replaceAll("'", "'\\''")}'`;
  const body = bodyOf(call);
  const parts = [
    `curl ${call.query?.format === 'ndjson' ? '-N ' : ''}${quote(urlOf(call))}`,
    savedToken.read() && '-H "Authorization: Bearer $LUOSHU_TOKEN"',
    // Unlike --data-binary, this never takes text that starts with @ for the name of a file.
    typeof body === 'string' && `--data-raw ${quote(body)}`,
  ];
  return parts.filter(Boolean).join(' \\\n  ');
}

/**
 * Turns a failure of the network, which a cancellation is not, into a sentence.
 * @template T
 * @param {Promise<T>} transfer
 */
async function overNetwork(transfer) {
  try {
    return await transfer;
  } catch (error) {
    throw error instanceof TypeError ? new Problem({ detail: t('error.network') }) : error;
  }
}

/**
 * Sends a call, asking for a token as often as the service does.
 * @param {Call} call
 * @param {AbortSignal} signal
 * @returns {Promise<Response>}
 */
async function send(call, signal) {
  const token = savedToken.read();
  const headers = new Headers({ 'Accept-Language': language });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const method = call.body === undefined ? 'GET' : 'POST';
  const reply = await overNetwork(fetch(urlOf(call), { method, headers, body: bodyOf(call), signal }));
  if (reply.ok) return reply;
  if (reply.status === 401 && (await askForToken(token))) return send(call, signal);
  // A proxy may refuse in words of its own.
  const isProblem = reply.headers.get('Content-Type')?.startsWith('application/problem+json');
  throw new Problem(isProblem ? await reply.json() : { detail: t('error.status', reply.status) });
}

/**
 * @template Reply
 * @param {Call} call
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function ask(call, signal) {
  return overNetwork((await send(call, signal)).json());
}

/**
 * @param {Call} call
 * @param {'svg' | 'csv'} format
 * @param {AbortSignal} signal
 */
export async function askForFile(call, format, signal) {
  return overNetwork((await send({ ...call, query: { ...call.query, format } }, signal)).blob());
}

/**
 * Follows a call that has `format=ndjson` to its result.
 * @template Reply
 * @param {Call} call
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Reply>}
 */
export async function follow(call, signal, onProgress) {
  const { body } = await send(call, signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let piece; reader && !(piece = await overNetwork(reader.read())).done; ) {
    const lines = (unfinished + piece.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const { progress, result, error } of lines.map((line) => JSON.parse(line))) {
      if (error) throw new Problem(error);
      if (result) return result;
      if (progress) onProgress(progress);
    }
  }
  throw new Problem({ detail: t('error.network') });
}
