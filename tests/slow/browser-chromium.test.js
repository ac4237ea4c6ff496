import { APPS, testIn } from '../browser/suite.js';

testIn('Chromium', APPS);
