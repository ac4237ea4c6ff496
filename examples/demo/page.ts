import type { PwsieveField } from 'pwsieve/element';

export const $ = <T extends HTMLElement = HTMLElement>(id: string): T =>
  document.getElementById(id) as T;

export const field = $<PwsieveField>('field');
export const password = $<HTMLInputElement>('password');
export const details = [$<HTMLInputElement>('name'), $<HTMLInputElement>('email')];

/** Whether the page's policy forbids WebAssembly. */
export const isStrict = new URLSearchParams(location.search).has('strict');
