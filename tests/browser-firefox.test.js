import { testIn } from './browser/suite.js';

testIn('Firefox');
