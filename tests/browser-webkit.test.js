import { EVENTS, testIn } from './browser/suite.js';

testIn('WebKit', EVENTS);
