<script setup>
// Set Vue's `compilerOptions.isCustomElement` to `(tag) => tag === 'pwsieve-field'`.
import 'pwsieve/element';

const password = defineModel({ default: '' });
</script>

<template>
  <pwsieve-field>
    <label for="password">Password</label>
    <input id="password" v-model="password" name="password" type="password"
           autocomplete="new-password" required>
  </pwsieve-field>
</template>
