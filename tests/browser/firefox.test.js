import { EVENTS, testIn } from './suite.js';

testIn('Firefox', EVENTS);
