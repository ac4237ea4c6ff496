// The head of docs/benchmarks.md: where and how the figures were taken.
import { cpus, totalmem } from 'node:os';
import { say } from './measure.js';

const cores = cpus();
const gibibytes = Math.round(totalmem() / 2 ** 30);
const variables = [
  process.env.LISTS ? `LISTS='${process.env.LISTS.replace(/\S*\//g, '')}' ` : '',
  process.env.HASHES ? `HASHES=${process.env.HASHES} ` : '',
];

say('# Benchmarks');
say(`The output of \`${variables.join('')}make bench\` on ${cores.length} cores (${cores[0]?.model}), with
${gibibytes} GiB and Node ${process.versions.node}. Times vary from run to run; compare the ratios, whose two
sides are measured in turns. A kB is 1,000 bytes.`);
say(`Django's list is \`common-passwords.txt.gz\` from Debian's \`python3-django\`. \`LISTS\` names more lists
to judge by. \`pwdb-top100k\` is \`ignis-100K.txt\` of Ata Hakçıl's
[Pwdb-Public](https://github.com/ignis-sec/Pwdb-Public), less the lines shaped like e-mail addresses.`);
