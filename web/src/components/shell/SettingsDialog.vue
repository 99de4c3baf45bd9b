<script setup lang="ts">
import { THEMES } from '@/state/preferences';
import { useWorkspace } from '@/state/workspace';
import ModalDialog from '../ui/ModalDialog.vue';
import SegmentedSwitch from '../ui/SegmentedSwitch.vue';

const { preferences } = useWorkspace();
</script>

<template>
  <ModalDialog title="Settings">
    <div class="row spread">
      <span>Theme</span>
      <SegmentedSwitch v-model="preferences.theme" label="Theme" :options="THEMES" />
    </div>
    <label class="row spread">
      Draw the best move on the board
      <input v-model="preferences.bestMoveArrow" type="checkbox" />
    </label>
  </ModalDialog>
</template>
