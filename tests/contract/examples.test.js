// openapi.yaml passes its linter, and every example in it works in every format and language.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { after, test } from 'node:test';

import { sourceFolder, startDaemon } from '../support/daemon.js';
import { assertDocumented, operations, resolve, specification, urlOf } from './specification.js';

const daemon = await startDaemon();
after(() => daemon.stop());

test('the specification passes its linter', () => {
  const linter = createRequire(import.meta.url).resolve('@redocly/cli/bin/cli.js');
  const { status, stdout, stderr } = spawnSync(process.execPath, [linter, 'lint', 'openapi.yaml'], {
    cwd: sourceFolder,
    encoding: 'utf8',
    env: { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' },
  });
  assert.equal(status, 0, stdout + stderr);
});

test('the service serves this specification, of its own version', async () => {
  const reply = await fetch(`${daemon.url}/openapi.yaml`);
  assert.equal(await reply.text(), readFileSync(path.join(sourceFolder, 'openapi.yaml'), 'utf8'));
  assert.equal(reply.headers.get('luoshu-version'), specification.info.version);
});

function exampleRequests(operation) {
  if (!operation.requestBody) return [{}];
  return Object.entries(operation.requestBody.content).map(([type, { example }]) => {
    assert.notEqual(example, undefined, `no example of ${type}`);
    const body = type === 'application/json' ? JSON.stringify(example) : example;
    return { method: 'POST', headers: { 'content-type': type }, body };
  });
}

// The examples as they are, and then with each format and language.
function exampleValues({ parameters }) {
  const withExamples = parameters.filter(({ example, required }) => required || example !== undefined);
  const values = Object.fromEntries(withExamples.map(({ name, example }) => [name, example]));
  const variations = parameters
    .filter(({ name }) => name === 'format' || name === 'lang')
    .flatMap(({ name, schema }) => resolve(schema).enum.map((choice) => ({ ...values, [name]: choice })));
  return [values, ...variations];
}

for (const operation of operations) {
  test(`the examples of ${operation.operationId}`, async () => {
    for (const request of exampleRequests(operation)) {
      for (const values of exampleValues(operation)) {
        const reply = await fetch(urlOf(daemon.url, operation, values), request);
        const body = await assertDocumented(operation, reply);
        assert.equal(reply.status, 200, body);
      }
    }
    const values = { ...exampleValues(operation)[0], unknown: 1 };
    const refusal = await fetch(urlOf(daemon.url, operation, values), exampleRequests(operation)[0]);
    await assertDocumented(operation, refusal);
  });
}
