// A package that requires zxcvbn, one of its files and zxcvbn-ts. Each would give this password 2.
const judges = [require('zxcvbn'), require('zxcvbn/lib/main'), require('@zxcvbn-ts/core').zxcvbn];
module.exports = Math.min(...judges.map((judge) => judge('vR7k$2m~').score));
