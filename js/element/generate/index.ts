// What the field downloads to make a password and fill it in. The word list is a module of its own.
export { fill } from './fill.js';
export { canMake, make } from './make.js';
