// The network: that every build of it gives the costs that the format describes, and what it knows.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import instantiatePlain from '../../build/tests/network.plain.js';
import { runNative } from '../support/native.js';
import { readNetwork } from '../support/second-network.js';

const { seededRandom } = await tsImport('../../filters/generators.ts', import.meta.url);
const random = seededRandom(6);
const NO_LIMIT = 2 ** 32 - 1;

const bodyOf = (path) => readFileSync(path).subarray(32, -8);
const draw = (alphabet, length) =>
  Array.from({ length }, () => alphabet[random(alphabet.length)]).join('');

function bodyWith(width, byte) {
  const body = Buffer.from(Array.from({ length: 2 + (272 * width) / 2 }, byte));
  body.writeUInt16LE(width);
  return body;
}

const instantiate = (name) =>
  new WebAssembly.Instance(new WebAssembly.Module(readFileSync(`build/tests/${name}.wasm`)))
    .exports;

/** Puts the structures, the body and each text in the second page, clear of the module's stack. */
function costsIn({ memory, pws_network_open, pws_network_cost }, body, texts) {
  const [NETWORK, CURSOR, TEXT, BODY] = [0x10000, 0x10010, 0x10020, 0x11001];
  const bytes = Buffer.from(memory.buffer);
  bytes.set(body, BODY);
  new Uint32Array(memory.buffer, CURSOR).set([BODY, body.length]);
  assert.ok(pws_network_open(NETWORK, CURSOR));
  return texts.map(
    (text) => pws_network_cost(NETWORK, TEXT, bytes.write(text, TEXT), NO_LIMIT) >>> 0,
  );
}

const ENGINES = {
  'the native library': (body, texts) =>
    runNative('network', [], [body, ...texts]).map((cost) => cost.readUInt32LE()),
  'WebAssembly SIMD': (body, texts) => costsIn(instantiate('network.simd'), body, texts),
  'plain JavaScript': (body, texts) => costsIn(instantiatePlain({}), body, texts),
};

const SPELLED = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i)).toLowerCase();
const TEXTS = [
  ...['', 'Capital', 'tab\t', 'del\x7f', 'é', '1'.repeat(40), 'a'.repeat(40), '!'.repeat(40)],
  ...SPELLED,
  ...Array.from({ length: 100 }, (_, i) => draw(i % 2 ? SPELLED : 'aeinrst019.', 1 + random(24))),
];
const TRAINED = bodyOf('filters/presets/network.pwsf');
const BODIES = {
  'the trained weights': TRAINED,
  'narrow random weights': bodyWith(32, () => random(256)),
  'wide random weights': bodyWith(256, () => random(256)),
  'weights so large that sums wrap': bodyWith(256, () => 0xff - random(2)),
};

for (const [name, body] of Object.entries(BODIES)) {
  test(`every engine gives the format's costs with ${name}`, () => {
    const expected = TEXTS.map(readNetwork(body)).map((cost) => Math.min(cost, NO_LIMIT));
    for (const [engine, costs] of Object.entries(ENGINES)) {
      assert.deepEqual(costs(body, TEXTS), expected, engine);
    }
  });
}

test('the golden file gives the costs that it always has', () => {
  const stem = 'tests/fixtures/golden/v1-network';
  const lines = readFileSync(`${stem}.txt`, 'utf8').trimEnd().split('\n');
  const rows = lines.map((line) => line.split('\t'));
  const [texts, expected] = [rows.map(([text]) => text), rows.map(([, cost]) => Number(cost))];
  for (const [engine, costs] of Object.entries(ENGINES)) {
    assert.deepEqual(costs(bodyOf(`${stem}.pwsf`), texts), expected, engine);
  }
});

test('nothing that depends on the text stays on the stack', () => {
  for (const start of [() => instantiate('network.simd'), () => instantiatePlain({})]) {
    const [one, other] = ['sunflower1987', 'zq!8 walrusÉ'].map((text) => {
      const wasm = start();
      costsIn(wasm, TRAINED, [text]);
      return Buffer.from(wasm.memory.buffer, 0, 0x10000);
    });
    assert.ok(one.equals(other));
  }
});

test('the trained network finds what people would choose cheaper than its anagram', () => {
  const cost = readNetwork(TRAINED);
  for (const text of [
    'marlingston1987',
    'brandolina23',
    'kuznetchenko',
    'xiaoliang520',
    'snorkles123!',
  ]) {
    const anagram = [...text].map((_, i) => text[(5 + 7 * i) % text.length]).join('');
    assert.ok(cost(text) + 8 * 15 < cost(anagram), text);
  }
});
