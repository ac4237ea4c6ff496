import { probe } from './probe.js';

probe().then(console.log);
