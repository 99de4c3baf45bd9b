<script lang="ts">
// Strokes on a grid of 24.
const PATHS = {
  first: 'M6 6v12M17 6l-6 6 6 6',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  last: 'M18 6v12M7 6l6 6-6 6',
  flip: 'M8 19V5L4.5 8.5M16 5v14l3.5-3.5',
  play: 'M8 5.5v13L18.5 12z',
  pause: 'M9 6v12M15 6v12',
  stop: 'M7 7h10v10H7z',
  eye: 'M3 12q3.5-6 9-6t9 6q-3.5 6-9 6t-9-6zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  close: 'M6 6l12 12M18 6L6 18',
  send: 'M12 19V5M6 11l6-6 6 6',
  folder: 'M4 6h5.5l2 2.5H20V19H4z',
  book: 'M12 7Q9 4.5 4 5.5V18q5-1 8 1.5Q15 17 20 18V5.5Q15 4.5 12 7v12',
  edit: 'M5 19l1-4L16.5 4.5l3 3L9 18zM14 7l3 3',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  settings:
    'M4 8h9m4 0h3M4 16h3m4 0h9M15 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 14a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2Q12 12.4 12 13.5M12 16.7v.1',
  trash: 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13',
  promote: 'M6 4h12M12 20V9M7.5 13.5L12 9l4.5 4.5',
  list: 'M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1',
  hand: 'M6 4l12 8-5.5 1.5L10 19z',
};

export type IconName = keyof typeof PATHS;
</script>

<script setup lang="ts">
defineProps<{ name: IconName }>();
</script>

<template>
  <svg viewBox="0 0 24 24" aria-hidden="true"><path :d="PATHS[name]" /></svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1.35em;
  height: 1.35em;
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.75;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
