import { EVENTS, PAGES, testIn } from './suite.js';

testIn('Chromium', { ...EVENTS, ...PAGES });
