// Takes the place of these globals in the CommonJS build.
import { pathToFileURL } from 'node:url';

// Jest's jsdom environment hides them.
export { TextDecoder, TextEncoder } from 'node:util';

// Worker scripts are found from here, and dist/node has the only copy of them.
const url = /* @__PURE__ */ (() => pathToFileURL(`${__dirname}/../node/`).href)();

export { url as 'import.meta.url' };
