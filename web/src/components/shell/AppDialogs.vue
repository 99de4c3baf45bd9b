<script setup lang="ts">
import { useWorkspace } from '@/state/workspace';
import BoardEditor from '../editor/BoardEditor.vue';
import GamePicker from '../import/GamePicker.vue';
import SampleGrid from '../import/SampleGrid.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import HelpDialog from './HelpDialog.vue';
import SettingsDialog from './SettingsDialog.vue';
import ShareDialog from './ShareDialog.vue';

const { dialog, importer } = useWorkspace();

function close(): void {
  dialog.value = undefined;
}
</script>

<template>
  <BoardEditor v-if="dialog === 'editor'" @close="close" />
  <ShareDialog v-else-if="dialog === 'share'" @close="close" />
  <SettingsDialog v-else-if="dialog === 'settings'" @close="close" />
  <HelpDialog v-else-if="dialog === 'help'" @close="close" />
  <ModalDialog v-else-if="dialog === 'samples'" title="Samples" @close="close"
    ><SampleGrid
  /></ModalDialog>
  <GamePicker v-if="importer.isChoosing.value" />
</template>
