const { build } = require('pwsieve/build');
const { load } = require('pwsieve/core');

async function main() {
  const { bytes } = await build('list.txt');
  const checker = await load({ filters: [bytes] });
  console.log(checker.has('quince-harbour-77'), checker.has('absent'));
}

main();
