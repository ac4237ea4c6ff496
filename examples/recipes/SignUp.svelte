<script lang="ts">
import { createField } from 'pwsieve/form';
import { readable } from 'svelte/store';
import type { Props } from './sign-up.js';

const { signUp }: Props = $props();
const account = $state({ email: '', password: '' });

const load = () => import('pwsieve').then(({ load }) => load());
const messages = { 'use-manager': '' }; // so that each fits in five lines
const field = createField({ load, messages });
const shown = readable(field.getState(), field.subscribe);
$effect(() => field.input(account.password, { context: [account.email] }));

async function submit(event: SubmitEvent): Promise<void> {
  event.preventDefault();
  if (await field.submit()) field.refuse(await signUp(account));
}
</script>

<form onsubmit={submit}>
  <label>E-mail <input bind:value={account.email} type="email"></label>
  <label>
    Password
    <input
      bind:value={account.password}
      type="password"
      autocomplete="new-password"
      aria-describedby="advice"
      aria-invalid={$shown.status === 'refused'}
      onfocus={field.focus}
      onblur={field.blur}
    >
  </label>
  <p id="advice" role="status" style:min-height="5lh">{$shown.message}</p>
  <button type="submit">Sign up</button>
</form>
