import type { Refusal } from 'pwsieve/form';

export interface Account {
  email: string;
  password: string;
}

export interface Props {
  /** Your call to your server. It resolves to the server's refusal, if there is one. */
  signUp(account: Account): Promise<Refusal | undefined>;
}
