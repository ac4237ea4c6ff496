import { testIn } from './browser/suite.js';

testIn('WebKit');
