import { testIn } from './browser/suite.js';

testIn('Chromium');
