import { EVENTS, testIn } from './suite.js';

testIn('WebKit', EVENTS);
