// Where and how the figures were taken, and on what data.
import { cpus, totalmem } from 'node:os';
import { settings } from './command.js';
import { say } from './measure.js';

const cores = cpus();
const gibibytes = Math.round(totalmem() / 2 ** 30);

say('# Benchmarks');
say(`The variables were \`${settings() || 'none'}\`, and
the machine had ${cores.length} cores (${cores[0]?.model}), ${gibibytes} GiB of memory and Node ${process.versions.node}.
Times vary between runs, so compare the ratios, whose sides are measured in turns. A kB is 1,000 bytes.
A figure in bold misses its target.`);
say(`\`small\`, \`standard\` (the default) and \`large\` are pwsieve's presets. The peers, zxcvbn and zxcvbn-ts,
refuse at \`score < 3\`; where they have two rates or counts, the second is for \`score < 4\`. Brackets after a
name give the sample size. The test data are:`);
say(`- **Django**: the 20,000 common passwords in Debian's \`python3-django\`. They are in no order, so this list's
  "top" is an arbitrary sample.
- **pwdb-top100k**: \`ignis-100K.txt\` from Ata Hakçıl's [Pwdb-Public](https://github.com/ignis-sec/Pwdb-Public),
  without e-mail addresses.
- **passphrases**: 5,000 real ones, of letters and separators only, from
  [MASCARA](https://github.com/Mainack/MASCARA-passphrase-code-data) (Mukherjee, Murali, Jha, Ganguly,
  Chatterjee and Mondal, ASIACCS 2023).
- **000webhost**: a breached site that required letters and digits, sampled in Maximilian Golla and Markus
  Dürmuth's [Password-Strength-Meter-Accuracy](https://github.com/RUB-SysSec/Password-Strength-Meter-Accuracy),
  without e-mail addresses or rare passwords with long numbers. Guess numbers are from Carnegie Mellon's
  Password Guessability Service.`);
say(`The presets and the estimator are trained on other lists, the *sources*, which include RockYou and Mark
Burnett's top million (*top-1M*). **The test data are not fully independent**, though. Results on all four, and on the English
words below, guided how sources are merged and weighted, the discount for phrases and how each preset
divides its bytes. [More was tuned on 000webhost](#against-real-crackers).`);
