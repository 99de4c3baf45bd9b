<script setup lang="ts">
import { SHORTCUTS } from '@/state/shortcuts';
import { useWorkspace } from '@/state/workspace';
import { BRUSHES } from '../board/shapes';
import ModalDialog from '../ui/ModalDialog.vue';

const ARROWS = ['move', 'threat', 'attack', 'defence'];

const { server } = useWorkspace();
</script>

<template>
  <ModalDialog title="Help">
    <p class="lead">
      Point at a sentence, or tap it, to see it on the board. Point at a move to preview it, and
      click it to play its line out. A blue board is a preview: your game has not changed.
    </p>
    <ul class="arrows row" aria-label="Colours of arrows">
      <li v-for="kind in ARROWS" :key="kind" class="row">
        <i :style="{ background: BRUSHES[kind]?.color }" />{{ kind }}
      </li>
    </ul>
    <h3 class="eyebrow">Keys</h3>
    <dl>
      <div v-for="{ key, shown, does } in SHORTCUTS" :key class="row">
        <dt>
          <kbd>{{ shown ?? key }}</kbd>
        </dt>
        <dd>{{ does }}</dd>
      </div>
    </dl>
    <h3 class="eyebrow">About</h3>
    <p class="muted">
      kibitz {{ server.info.value?.version }} is free software under the GNU GPL, version 3 or
      later, and comes with no warranty. The pieces are by Colin M. L. Burnett (GPL, version 2 or
      later). The board is chessground and the rules are chessops. Read the
      <a href="licences.txt" target="_blank">licences</a>, or download the
      <a href="source.tar.gz" download>source of this page</a>.
    </p>
  </ModalDialog>
</template>

<style scoped>
.lead {
  font: 1rem/1.5 var(--serif);
}
.arrows {
  flex-wrap: wrap;
  gap: 4px 20px;
}
i {
  width: 20px;
  height: 5px;
  border-radius: 3px;
}
h3 {
  margin-bottom: -8px;
}
dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
  gap: 6px 12px;
}
dt {
  flex: 0 0 46px;
}
kbd {
  display: inline-block;
  min-width: 24px;
  padding: 1px 5px;
  border: 1px solid var(--rule-strong);
  border-radius: 5px;
  font: 0.75rem/1.5 var(--sans);
  text-align: center;
}
</style>
