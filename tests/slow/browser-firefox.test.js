import { PAGES, testIn } from '../browser/suite.js';

testIn('Firefox', PAGES);
