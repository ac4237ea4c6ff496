// Lookups for `load({ confirm, secondStage })` that ask a server.

export type { Lookup, LookupError } from '../checker/types.js';
export { remoteFilter } from '../remote/filter.js';
export type { RemoteOptions } from '../remote/http.js';
export { type PwnedPasswordsOptions, pwnedPasswords } from '../remote/pwned-passwords.js';
