/** @jest-environment jsdom */
const { load } = require('pwsieve/small');
const { attach } = require('pwsieve/form');

test('marks a weak password invalid', async () => {
  document.body.innerHTML = '<form><input type="password" value="password"></form>';
  const input = document.querySelector('input');
  const verdict = await new Promise((onVerdict, onError) => {
    attach(input, { load, onVerdict, onError });
    input.focus();
  });
  expect(verdict.reason).toBe('common');
  expect(input.checkValidity()).toBe(false);
});
