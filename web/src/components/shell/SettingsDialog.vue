<script setup lang="ts">
import { THEMES } from '@/state/preferences';
import { useWorkspace } from '@/state/workspace';
import ModalDialog from '../ui/ModalDialog.vue';
import RatingField from '../ui/RatingField.vue';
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
    <RatingField v-model="preferences.rating" class="spread" label="Your rating" optional />
    <p class="muted">
      With a rating, on Lichess’s scale, the commentary warns of the move that would tempt such a
      player, and says how games between such players end.
    </p>
  </ModalDialog>
</template>
