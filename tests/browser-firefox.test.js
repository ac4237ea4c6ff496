import { EVENTS, testIn } from './browser/suite.js';

testIn('Firefox', EVENTS);
