// The manual stays true: its links lead somewhere, and its curl examples work, print what it
// shows and draw its pictures.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';

import { sourceFolder, startDaemon } from '../support/daemon.js';

const FENCED = /^```(\w*)\n(.*?)^```\n/gms;
const ADDRESS = /(localhost|127\.0\.0\.1):8080/g;
// These compute for seconds. The tests of counting cover them.
const SLOW = /\/count\/5|\/estimate\//;

const filesIn = (folder, ending) =>
  readdirSync(path.join(sourceFolder, folder)).filter((name) => name.endsWith(ending));
const read = (...parts) => readFileSync(path.resolve(sourceFolder, ...parts), 'utf8');
const proseOf = (page) => read(page).replace(FENCED, '');
const pages = ['README.md', ...filesIn('docs', '.md').map((name) => `docs/${name}`)];

const daemon = await startDaemon();
const scratch = mkdtempSync(path.join(tmpdir(), 'luoshu-manual-'));
const skip = spawnSync('curl', ['--version']).error && 'curl is not installed';
after(() => {
  rmSync(scratch, { recursive: true });
  return daemon.stop();
});

function linksOf(page) {
  const prose = proseOf(page).replace(/`[^`]*`/g, '');
  return [...prose.matchAll(/\]\(([^)]+)\)|src="([^"]+)"/g)]
    .map(([, link, image]) => link ?? image)
    .filter((link) => !/^https?:/.test(link))
    .map((link) => link.split('#'))
    .map(([file, anchor]) => ({ file: file ? path.join(path.dirname(page), file) : page, anchor }));
}

const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading.toLowerCase().replace(/[^\w -]/g, '').replaceAll(' ', '-'),
  );

test('every relative link leads to a file, and to its heading', () => {
  for (const page of pages) {
    for (const { file, anchor } of linksOf(page)) {
      assert.ok(existsSync(path.join(sourceFolder, file)), `${page} links to ${file}`);
      if (anchor) assert.ok(anchorsOf(file).includes(anchor), `${page} links to ${file}#${anchor}`);
    }
  }
});

test('the README links to every page', () => {
  const linked = ['README.md', ...linksOf('README.md').map(({ file }) => file)];
  assert.deepEqual(pages.filter((page) => !linked.includes(page)), []);
});

// An example is a sh block, whose output is the text or json block right below it, if there is
// one; or a console block, of one command and its output. Only a console block may show an error.
function examplesOf(page) {
  const blocks = [...read(page).matchAll(FENCED)];
  const examples = blocks.flatMap(({ 0: whole, 1: kind, 2: text, index }, at) => {
    if (kind === 'console') {
      const [, script, shown] = text.match(/^\$ (.*?\n)(.*)/s);
      return { script, shown, mayFail: true };
    }
    if (kind !== 'sh') return [];
    const next = blocks[at + 1];
    const isOutput = next?.index === index + whole.length + 1 && ['text', 'json'].includes(next[1]);
    return { script: text, shown: isOutput ? next[2] : undefined, isJson: isOutput && next[1] === 'json' };
  });
  return examples.filter(({ script }) => /^curl .*:8080/m.test(script) && !SLOW.test(script));
}

// Runs a page's examples in order, as one reader would, and returns their folder.
function runExamples(page) {
  const folder = mkdtempSync(path.join(scratch, 'page-'));
  let variables = '';
  for (const { script, shown, isJson, mayFail } of examplesOf(page)) {
    const curl = `curl() { command curl -q -sS --noproxy '*' ${mayFail ? '' : '--fail'} "$@"; }\n`;
    const commands = curl + variables + script.replace(ADDRESS, new URL(daemon.url).host);
    const options = { cwd: folder, encoding: 'utf8', maxBuffer: Infinity };
    const { status, stdout, stderr } = spawnSync('bash', ['-euo', 'pipefail', '-c', commands], options);
    assert.equal(status, 0, script + stderr);
    if (isJson) assert.deepEqual(JSON.parse(stdout), JSON.parse(shown));
    else if (shown !== undefined) assert.equal(stdout.trimEnd(), shown.trimEnd());
    variables += script.match(/^\w+=.*\n/gm)?.join('') ?? '';
  }
  return folder;
}

for (const page of pages.filter((each) => examplesOf(each).length > 0)) {
  test(`the examples of ${page}`, { skip }, () => {
    runExamples(page);
  });
}

test('docs/images holds what the examples of docs/pictures.md draw', { skip }, () => {
  const folder = runExamples('docs/pictures.md');
  for (const name of filesIn('docs/images', '.svg')) {
    assert.ok(read(folder, name) === read('docs/images', name), `docs/images/${name} is out of date`);
  }
});
