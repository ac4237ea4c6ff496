// The credit that the package owes, against the table in scripts/credits/sources.ts.
// tests/package/size.test.js finds the banners in minified bundles.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { run } from '../support/package.js';

const { LICENCES, SOURCES, sourcesOf } = await tsImport(
  '../../scripts/credits/sources.ts',
  import.meta.url,
);
const { creditFiles, FOLDERS } = await tsImport(
  '../../scripts/credits/notices.ts',
  import.meta.url,
);

const read = (path) => readFileSync(path, 'utf8');
const textsOf = (parts) => [
  ...new Set(parts.flatMap(sourcesOf).flatMap(({ texts = [] }) => texts)),
];

/** Words that each licence has, to tell that a file is its text. */
const WORDING = {
  MIT: /Permission is hereby granted, free of charge, to any person obtaining a copy of this software/,
  'Apache-2.0': /Apache License Version 2\.0/,
  'BSD-2-Clause': /Redistributions in binary form must reproduce/,
  'HPND-sell-variant': /Permission to use, copy, modify, distribute,? and sell/,
  'NAIST-2003': /Nara Institute of Science and Technology/,
  'Unicode-3.0': /UNICODE LICENSE V3/,
  'Unicode-DFS-2016': /a copy of the Unicode data files/,
};

test('the notices and the licence field are as `make credits` writes them', () => {
  for (const [path, text] of Object.entries(creditFiles())) assert.equal(read(path), text, path);
});

test('every licence that has no address has its text beside each notice that names it', () => {
  for (const [folder, parts] of Object.entries(FOLDERS)) {
    for (const { credit, terms, texts = [] } of parts.flatMap(sourcesOf)) {
      const text = texts.map((name) => read(`${folder}/licenses/${name}.txt`)).join('\n');
      for (const id of terms.filter((id) => !LICENCES[id]))
        assert.match(text.replace(/\s+/g, ' '), WORDING[id], `${id}: ${credit}`);
    }
  }
});

test('every text belongs to a source, and every source to a notice', () => {
  for (const [folder, parts] of Object.entries(FOLDERS)) {
    const expected = textsOf(parts).map((name) => `${name}.txt`);
    assert.deepEqual(readdirSync(`${folder}/licenses`).sort(), expected.sort());
  }
  const listed = Object.values(FOLDERS).flat();
  for (const { gives } of SOURCES) for (const part in gives) assert.ok(listed.includes(part), part);
});

test('the table names every package that the packs are read from', () => {
  const { devDependencies } = JSON.parse(read('filters/languages/package.json'));
  const from = sourcesOf('languages').map((source) => source.from);
  for (const name of Object.keys(devDependencies)) {
    if (/^@(types|msgpack)\//.test(name)) continue; // they give no data
    assert.ok(`${from}`.includes(`\`${name}\``), name);
  }
});

test('the tarball has the notices, every text and the Django validator', async () => {
  const [{ files }] = JSON.parse(
    await run('npm', ['pack', '--dry-run', '--ignore-scripts', '--json']),
  );
  const packed = files.map(({ path }) => path);
  const owed = Object.entries(FOLDERS).flatMap(([folder, parts]) => [
    `${folder}/NOTICE.md`,
    ...textsOf(parts).map((name) => `${folder}/licenses/${name}.txt`),
  ]);
  for (const path of ['LICENSE', 'examples/django/pwsieve_validator.py', ...owed])
    assert.ok(packed.includes(path), path);
});
