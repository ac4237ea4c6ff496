// Preloaded into a program, so that what it asks of Pwned Passwords goes to a test's own server.
const { fetch } = globalThis;

globalThis.fetch = (url, init) => {
  const path = /^https:\/\/api\.pwnedpasswords\.com(\/.*)/.exec(url)[1];
  return fetch(process.env.BREACH_SERVICE + path, init);
};
