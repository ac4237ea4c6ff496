// `make credits`.
import { writeFileSync } from 'node:fs';
import { creditFiles } from './notices.js';

for (const [path, text] of Object.entries(creditFiles())) writeFileSync(path, text);
