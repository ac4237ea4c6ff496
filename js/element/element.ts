// The custom element itself: its properties, and the input that it wraps at any moment.

import { once, reporterOf } from '../attributes/events.js';
import type { Checker } from '../checker/types.js';
import type { Handle } from '../form/bind.js';
import type { Load } from '../form/judge.js';
import type { Download, PolicySource } from '../policy/types.js';
import { type Wrapped, wrap } from './field.js';
import { findInput, NO_INPUT } from './input.js';
import type { Texts } from './labels.js';
import { createPanel } from './panel.js';
import { whenParsed } from './parsed.js';

export interface PwsieveField extends HTMLElement, Pick<Handle, 'check' | 'refuse'> {
  /** A policy, or the URL of its file, in place of `data-pwsieve-policy`. */
  policy: PolicySource | undefined;
  /**
   * Gives the checker, in place of the one that the attributes describe. `minlength` still holds,
   * and any other setting of the checker is reported. It is called again when `lang` or those
   * settings change.
   */
  load: Load | undefined;
  /** Replaces some or all of the messages and labels of the page's language. */
  messages: Partial<Texts> | undefined;
  /** The checker in use, once it has loaded. */
  readonly checker: Checker | undefined;
}

const NAME = 'pwsieve-field';

export function defineField(download: Download): void {
  // A server has no registry, and a page may have both the script tag and the module.
  if (globalThis.customElements === undefined || customElements.get(NAME)) return;

  class Element extends HTMLElement implements PwsieveField {
    private readonly panel = createPanel(this);
    private readonly report = once(reporterOf(this));
    private readonly given: Partial<Pick<PwsieveField, 'policy' | 'load' | 'messages'>> = {};
    private field: Wrapped | undefined;

    constructor() {
      super();
      // What was set before the element was defined would hide the accessors.
      for (const name of ['policy', 'load', 'messages'] as const) {
        Object.assign(this.given, { [name]: this[name] });
        delete this[name];
      }
      new MutationObserver(() => this.connectedCallback()).observe(this, {
        childList: true,
        subtree: true,
      });
      this.addEventListener('focusin', () => this.requireInput());
    }

    /** An element that is empty for now is no fault: a framework may be about to fill it. */
    private requireInput(): void {
      if (!this.field) this.report(new TypeError(`${NAME}: ${NO_INPUT}`));
    }

    connectedCallback(): void {
      whenParsed(() => {
        const input = this.isConnected ? findInput(this, this.report) : undefined;
        if (input && input === this.field?.input) return this.field.update();
        this.field?.detach();
        this.field = input && wrap(this, input, this.panel, download);
        this.field?.update();
        if (this.isConnected && this.querySelector('[type=password]')) this.requireInput();
      });
    }

    disconnectedCallback(): void {
      this.field?.detach();
      this.field = undefined;
    }

    get policy(): PwsieveField['policy'] {
      return this.given.policy;
    }

    set policy(policy) {
      this.given.policy = policy;
      this.field?.reread();
    }

    get load(): PwsieveField['load'] {
      return this.given.load;
    }

    /** A framework may give a new function at each render, which is no reason to load again. */
    set load(load) {
      const isNew = !load !== !this.given.load;
      this.given.load = load;
      if (isNew) this.field?.reload();
    }

    get messages(): PwsieveField['messages'] {
      return this.given.messages;
    }

    set messages(messages) {
      this.given.messages = messages;
      this.field?.update();
    }

    get checker(): Checker | undefined {
      return this.field?.store.judge.checker;
    }

    check(): void {
      this.field?.check();
    }

    refuse(refusal: Parameters<Handle['refuse']>[0]): void {
      whenParsed(() => this.field?.refuse(refusal));
    }
  }
  customElements.define(NAME, Element);
}
