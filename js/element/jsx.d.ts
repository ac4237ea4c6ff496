// The tag in React's JSX. Only a declaration file may augment a module that is not installed, and it
// must name none of that module's types. Vue's JSX takes any tag.
import type { Feedback } from '../locales/describe.js';
import type { PwsieveField } from './element.js';

interface Props extends Partial<Pick<PwsieveField, 'policy' | 'load' | 'messages'>> {
  /** The parts to leave out, with spaces between them. */
  without?: string | undefined;
  ref?:
    | { current: PwsieveField | null }
    | ((field: PwsieveField | null) => unknown)
    | null
    | undefined;
  'onpwsieve:verdict'?: ((event: CustomEvent<Feedback | null>) => void) | undefined;
  'onpwsieve:error'?: ((event: CustomEvent<unknown>) => void) | undefined;
}

// @ts-ignore: an error only where React is installed without its types
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'pwsieve-field': Omit<IntrinsicElements[keyof IntrinsicElements & 'div'], 'ref'> & Props;
    }
  }
}
