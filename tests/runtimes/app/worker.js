import { probe } from './probe.js';

export default { fetch: async () => new Response(await probe()) };
