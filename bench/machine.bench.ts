// The head of docs/benchmarks.md: where and how the figures were taken.
import { cpus, totalmem } from 'node:os';
import { command } from './command.js';
import { say } from './measure.js';

const cores = cpus();
const gibibytes = Math.round(totalmem() / 2 ** 30);

say('# Benchmarks');
say(`The output of \`${command()}\`
on ${cores.length} cores (${cores[0]?.model}), with ${gibibytes} GiB and Node ${process.versions.node}.
Times vary from run to run; compare the ratios, whose two sides are measured in turns. A kB is 1,000
bytes.`);
say(`Django's list is \`common-passwords.txt.gz\` from Debian's \`python3-django\`. \`LISTS\` names more lists
to judge by. \`pwdb-top100k\` is \`ignis-100K.txt\` of Ata Hakçıl's
[Pwdb-Public](https://github.com/ignis-sec/Pwdb-Public), less the lines shaped like e-mail addresses.`);
say(`\`PHRASES\` names lists of passphrases. \`passphrases\` is 5,000 that people used, of letters and joiners
only, from the [data](https://github.com/Mainack/MASCARA-passphrase-code-data) of Mukherjee, Murali, Jha,
Ganguly, Chatterjee and Mondal's MASCARA (ASIACCS 2023).`);
say(`\`SAMPLES\` names tables of a breach's passwords, with the columns \`password\`, \`users\` and, in
\`cracked-SITE.tsv\`, \`guesses\`. Those here are from Maximilian Golla and Markus Dürmuth's
[Password-Strength-Meter-Accuracy](https://github.com/RUB-SysSec/Password-Strength-Meter-Accuracy),
less e-mail addresses and rare passwords with long numbers. Their guess numbers are from Carnegie
Mellon's Password Guessability Service. 000webhost required letters and digits. RockYou is a source of
the presets, so it judges nothing here.`);
say(`No preset, network or fitted cost is built from these lists, but not all are independent of them. Some
constants were [chosen with 000webhost in view](#against-real-crackers). The rule that merges the sources, the
word list's mixture, the favour for phrases and each preset's split of its bytes were chosen with the totals on
pwdb, Django's list, the passphrases, the English words and the breach samples in view.`);
