<script setup lang="ts">
import { ref } from 'vue';
import { useWorkspace } from '@/state/workspace';

const { server, analysis } = useWorkspace();
const token = ref('');

function submit(): void {
  server.setToken(token.value.trim());
  analysis.start();
}
</script>

<template>
  <form class="row" @submit.prevent="submit">
    <input
      v-model="token"
      type="password"
      class="field"
      aria-label="Token"
      autocomplete="off"
      pattern="[ -~]+"
      required
    />
    <button class="button primary">Connect</button>
  </form>
</template>
