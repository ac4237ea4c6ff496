<script setup lang="ts">
import { createField } from 'pwsieve/form';
import { reactive, shallowRef, watchEffect } from 'vue';
import type { Props } from './sign-up.js';

const { signUp } = defineProps<{ signUp: Props['signUp'] }>();
const account = reactive({ email: '', password: '' });

const load = () => import('pwsieve').then(({ load }) => load());
const messages = { 'use-manager': '' }; // so that each fits in five lines
const field = createField({ load, messages });
const state = shallowRef(field.getState());
field.subscribe((next) => (state.value = next));
watchEffect(() => field.input(account.password, { context: [account.email] }));

async function submit(): Promise<void> {
  if (await field.submit()) field.refuse(await signUp(account));
}
</script>

<template>
  <form @submit.prevent="submit">
    <label>E-mail <input v-model="account.email" type="email"></label>
    <label>
      Password
      <input
        v-model="account.password"
        type="password"
        autocomplete="new-password"
        aria-describedby="advice"
        :aria-invalid="state.status === 'refused'"
        @focus="field.focus"
        @blur="field.blur"
      >
    </label>
    <p id="advice" role="status" style="min-height: 5lh">{{ state.message }}</p>
    <button type="submit">Sign up</button>
  </form>
</template>
