// openapi.yaml, and a validator of live replies against it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';

import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import YAML from 'yaml';

import { sourceFolder } from '../support/daemon.js';

export const specification = YAML.parse(readFileSync(path.join(sourceFolder, 'openapi.yaml'), 'utf8'));

export function resolve(node) {
  if (!node?.$ref) return node;
  return resolve(node.$ref.split('/').slice(1).reduce((parent, key) => parent[key], specification));
}

export const operations = Object.entries(specification.paths).flatMap(([pattern, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    pattern,
    method,
    parameters: (operation.parameters ?? []).map(resolve),
    requestBody: resolve(operation.requestBody),
  })),
);

// Clients may meet new fields later, but today's replies must have none that is undocumented.
function closed(node) {
  if (Array.isArray(node)) return node.map(closed);
  if (node === null || typeof node !== 'object') return node;
  const copy = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, closed(value)]));
  return node.type === 'object' && node.properties ? { additionalProperties: false, ...copy } : copy;
}

const ajv = addFormats(new Ajv({ strict: false }));
const components = { schemas: closed(specification.components.schemas) };
const validators = new Map();

export function assertValid(schema, value, what) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile({ ...closed(schema), components }));
  const validate = validators.get(schema);
  assert.ok(validate(value), `${what}: ${JSON.stringify(validate.errors)}`);
}

export function urlOf(base, operation, values) {
  const query = new URLSearchParams();
  let target = operation.pattern;
  for (const [name, value] of Object.entries(values)) {
    if (target.includes(`{${name}}`)) target = target.replace(`{${name}}`, () => encodeURIComponent(value));
    else query.set(name, value);
  }
  return `${base}${target}${query.size > 0 ? '?' : ''}${query}`;
}

// Requires the reply's status, media type and body to be ones that the operation documents.
export async function assertDocumented(operation, reply) {
  const what = `${operation.method} ${reply.url} (${reply.status})`;
  const { responses } = operation;
  const response = resolve(responses[reply.status] ?? responses[`${String(reply.status)[0]}XX`]);
  const body = await reply.text();
  assert.ok(response, `${what} is not documented: ${body}`);
  if (!response.content) return body;

  const type = reply.headers.get('content-type').split(';')[0];
  const schema = response.content[type]?.schema;
  assert.ok(schema, `${what} has the undocumented type ${type}`);
  if (type.endsWith('ndjson') && resolve(schema).type !== 'string') {
    for (const line of body.trimEnd().split('\n')) assertValid(schema, JSON.parse(line), what);
  } else if (/[/+]json$/.test(type)) {
    assertValid(schema, JSON.parse(body), what);
  }
  return body;
}
