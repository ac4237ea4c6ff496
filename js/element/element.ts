// The custom element itself: its properties, and the input that it wraps at any moment.
import type { GuardOptions } from '../form/guard.js';
import type { Download, PolicySource } from '../policy/types.js';
import { whenParsed } from '../tag/parsed.js';
import type { Checker } from '../types.js';
import { type Field, wrap } from './field.js';
import type { Texts } from './labels.js';
import { createPanel } from './panel.js';

export interface PwsieveField extends HTMLElement {
  /** A policy, or the URL of its file, in place of `data-pwsieve-policy`. */
  policy: PolicySource | undefined;
  /** Gives the checker, in place of the one that the attributes describe. */
  load: GuardOptions['load'] | undefined;
  /** Replaces some or all of the messages and labels of the page's language. */
  messages: Partial<Texts> | undefined;
  /** The checker in use, once it has loaded. */
  readonly checker: Checker | undefined;
  /** Checks afresh. Call it when a field of the context has changed with no event. */
  check(): void;
}

const NAME = 'pwsieve-field';

function findInput(host: Element): HTMLInputElement | null {
  const find = (selector: string) => host.querySelector<HTMLInputElement>(selector);
  return find('input[autocomplete~=new-password]') ?? find('input[type=password]') ?? find('input');
}

export function defineField(download: Download): void {
  // A server has no registry, and a page may have both the script tag and the module.
  if (globalThis.customElements === undefined || customElements.get(NAME)) return;

  class Element extends HTMLElement implements PwsieveField {
    private readonly panel = createPanel(this);
    private readonly given: Partial<Pick<PwsieveField, 'policy' | 'load' | 'messages'>> = {};
    private field: Field | undefined;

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
    }

    connectedCallback(): void {
      whenParsed(() => {
        if (this.isConnected && this.contains(this.field?.input ?? null))
          return this.field?.update();
        this.field?.detach();
        const input = this.isConnected && findInput(this);
        this.field = input ? wrap(this, input, this.panel, download) : undefined;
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
      return this.field?.checker();
    }

    check(): void {
      this.field?.check();
    }
  }
  customElements.define(NAME, Element);
}
