<script setup lang="ts">
// White's winning chances through the game. It is also a slider for the place in the game.
import { computed, ref } from 'vue';
import type { Survey } from '@/api/review';
import { numbered, scoreText } from '@/chess/notation';
import { graphPoints, shownLabel } from '@/review/course';
import { useWorkspace } from '@/state/workspace';
import { labelStyle, titleOf } from '@/words/labels';

// A phase that takes less of the width has no room for its name.
const NAMED_PHASE_PERCENT = 22;

const { survey } = defineProps<{ survey: Survey }>();
const { review } = useWorkspace();
const pointedPly = ref<number>();

const points = computed(() => graphPoints(survey, review.moves.value));
const lastPly = computed(() => points.value.length - 1);
const curve = computed(() => points.value.map(({ x, y }) => `${x},${y}`).join(' '));
const dots = computed(() =>
  review.moves.value
    .map((move) => ({ ply: move.ply, ...labelStyle(shownLabel(move)) }))
    .filter(({ glyph }) => glyph),
);
const phases = computed(() => {
  const starts = Object.entries(survey.phases).flatMap(([name, ply]) =>
    ply === null ? [] : { name, x: points.value[ply - 1]?.x ?? 100 },
  );
  return starts.map((phase, index) => ({
    ...phase,
    width: (starts[index + 1]?.x ?? 100) - phase.x,
  }));
});

function left(ply: number): string {
  return `${points.value[ply]?.x}%`;
}

function describe(ply: number): string {
  const { move } = review.nodeAt(ply);
  const reviewed = review.moves.value[ply - 1];
  const score = points.value[ply]?.score;
  return [
    move ? numbered(move) : 'Start',
    reviewed && labelStyle(shownLabel(reviewed)).name,
    score && scoreText(score),
  ]
    .filter(Boolean)
    .join(' · ');
}

function onPointer(event: PointerEvent): void {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const share = Math.min(Math.max((event.clientX - box.left) / box.width, 0), 1);
  pointedPly.value = Math.round(share * lastPly.value);
  if (event.buttons === 1) {
    review.goTo(pointedPly.value);
  }
}

const KEYS: Record<string, () => void> = {
  ArrowLeft: () => review.goTo(review.ply.value - 1),
  ArrowRight: () => review.goTo(review.ply.value + 1),
  ArrowDown: () => review.visit(-1),
  ArrowUp: () => review.visit(1),
  Home: () => review.goTo(0),
  End: () => review.goTo(lastPly.value),
};

function onKey(event: KeyboardEvent): void {
  const action = event.altKey || event.ctrlKey || event.metaKey ? undefined : KEYS[event.key];
  if (action) {
    event.preventDefault();
    event.stopPropagation();
    pointedPly.value = undefined;
    action();
  }
}
</script>

<template>
  <div
    class="graph"
    role="slider"
    tabindex="0"
    aria-label="Evaluation graph"
    aria-valuemin="0"
    :aria-valuemax="lastPly"
    :aria-valuenow="review.ply.value"
    :aria-valuetext="describe(review.ply.value)"
    @pointerdown="onPointer"
    @pointermove="onPointer"
    @pointerleave="pointedPly = undefined"
    @keydown="onKey"
  >
    <div class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon :points="`0,100 ${curve} 100,100`" />
        <path d="M0 50H100" />
        <path v-for="{ name, x } in phases.slice(1)" :key="name" :d="`M${x} 0V100`" />
        <rect
          :x="points[review.moves.value.length]?.x"
          width="100"
          height="100"
          class="provisional"
        />
      </svg>
      <i class="cursor" :style="{ left: left(review.ply.value) }" />
      <i
        v-for="{ ply, tone } in dots"
        :key="ply"
        class="dot"
        :data-tone="tone"
        :style="{ left: left(ply), top: `${points[ply]?.y}%` }"
      />
      <template v-if="pointedPly !== undefined">
        <i class="cursor pointed" :style="{ left: left(pointedPly) }" />
        <span
          class="tip figures"
          :style="{ left: left(pointedPly), translate: `-${left(pointedPly)}` }"
          >{{ describe(pointedPly) }}</span
        >
      </template>
    </div>
    <div class="phases muted">
      <span v-for="{ name, width } in phases" :key="name" :style="{ width: `${width}%` }">{{
        width >= NAMED_PHASE_PERCENT ? titleOf(name) : ''
      }}</span>
    </div>
  </div>
</template>

<style scoped>
.graph {
  border-radius: 6px;
  outline-offset: 3px;
  cursor: pointer;
  touch-action: pan-y;
  user-select: none;
}
.plot {
  position: relative;
  height: clamp(72px, 13dvh, 130px);
}
svg {
  display: block;
  width: 100%;
  height: 100%;
  border-radius: 6px;
  outline: 1px solid var(--rule-strong);
  background: var(--black-side);
}
polygon {
  fill: var(--white-side);
}
path {
  stroke: #8a8d88;
  stroke-dasharray: 2 3;
  vector-effect: non-scaling-stroke;
}
.provisional {
  fill: var(--surface);
  opacity: 0.55;
}
.plot > :not(svg) {
  position: absolute;
  pointer-events: none;
}
.cursor {
  inset-block: -3px;
  width: 2px;
  margin-left: -1px;
  border-radius: 1px;
  background: #c98a2a;
}
.pointed {
  opacity: 0.45;
}
.dot {
  width: 10px;
  height: 10px;
  margin: -5px;
  border: 1.5px solid var(--surface);
  border-radius: 50%;
  background: var(--tone);
}
.tip {
  top: calc(100% + 2px);
  padding: 1px 8px;
  border-radius: 6px;
  background: var(--ink);
  color: var(--surface);
  font-size: 0.75rem;
  white-space: nowrap;
}
.phases {
  display: flex;
  height: 20px;
  padding-top: 4px;
  font-size: 0.6875rem;
}
</style>
