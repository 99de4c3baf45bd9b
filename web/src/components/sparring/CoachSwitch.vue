<script setup lang="ts">
const isOn = defineModel<boolean>({ required: true });
</script>

<template>
  <label class="row spread">
    A word from the coach after each move
    <input v-model="isOn" type="checkbox" />
  </label>
</template>
