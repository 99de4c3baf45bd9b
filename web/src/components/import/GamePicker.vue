<script setup lang="ts">
import { computed, ref } from 'vue';
import { plainText } from '@/chess/tags';
import { useWorkspace } from '@/state/workspace';
import ModalDialog from '../ui/ModalDialog.vue';

const PAGE_SIZE = 100;

const { importer, coach, practice, view } = useWorkspace();
const query = ref('');
const limit = ref(PAGE_SIZE);

const rows = computed(() =>
  importer.contents.value.entries.map((entry, index) => ({
    entry,
    number: index + 1,
    text: plainText(`${entry.title} ${entry.detail}`),
  })),
);
const matches = computed(() => {
  const words = plainText(query.value).split(/\s+/);
  return rows.value.filter(({ text }) => words.every((word) => text.includes(word)));
});
const notes = computed(() => importer.contents.value.notes);
const broken = computed(() => rows.value.filter(({ entry }) => entry.problem).length);

function showCoach(): void {
  view.value = 'coach';
  practice.close();
  importer.isChoosing.value = false;
}
</script>

<template>
  <ModalDialog title="Choose a game" wide @close="importer.isChoosing.value = false">
    <input
      v-model="query"
      type="search"
      class="field"
      aria-label="Filter the games"
      placeholder="Filter by player, event or date"
      autofocus
    />
    <div class="row spread">
      <p class="muted" role="status">
        {{ matches.length }} of {{ rows.length }} games<template v-if="broken"
          >; {{ broken }} cannot be read</template
        >
      </p>
      <button
        v-if="coach.players.value.length > 0"
        type="button"
        class="button small outlined"
        @click="showCoach"
      >
        Coach’s report
      </button>
    </div>
    <ul>
      <li v-for="{ entry, number } in matches.slice(0, limit)" :key="number">
        <component
          :is="entry.problem ? 'div' : 'button'"
          class="game"
          :class="{ broken: entry.problem }"
          @click="entry.problem || importer.choose(entry)"
        >
          <span class="muted figures">{{ number }}</span>
          <span
            ><strong>{{ entry.title }}</strong>
            <small class="muted">{{ entry.detail }}</small></span
          >
          <b>{{ entry.result }}</b>
        </component>
      </li>
    </ul>
    <button
      v-if="matches.length > limit"
      type="button"
      class="button outlined"
      @click="limit += PAGE_SIZE"
    >
      Show more
    </button>
    <details v-if="notes.length > 0" class="muted">
      <summary>Mended or passed over while reading: {{ notes.length }}</summary>
      <p v-for="(note, index) in notes" :key="index">{{ note }}</p>
    </details></ModalDialog
  >
</template>

<style scoped>
ul {
  height: min(440px, 55dvh);
  margin: -8px -8px 0;
  overflow-y: auto;
  list-style: none;
}
.game {
  display: grid;
  grid-template-columns: 40px 1fr auto;
  align-items: baseline;
  gap: 8px;
  width: 100%;
  padding: 8px;
  border-radius: 8px;
  outline-offset: -2px;
  text-align: left;
  overflow-wrap: anywhere;
}
button.game:hover {
  background: var(--sunken);
}
strong {
  display: block;
  font: 700 1rem/1.4 var(--serif);
}
.broken strong {
  color: var(--worst);
}
b {
  font-weight: 600;
}
</style>
