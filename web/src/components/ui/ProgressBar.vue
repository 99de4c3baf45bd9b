<script setup lang="ts">
/** A thin line along the foot of its positioned parent. Without a `share`, it sweeps. */
defineProps<{ label: string; share?: number }>();
</script>

<template>
  <div
    role="progressbar"
    :aria-label="label"
    :aria-valuenow="share ? Math.round(share * 100) : undefined"
    class="track"
  >
    <i :class="{ sweeping: !share }" :style="{ width: `${(share || 0.3) * 100}%` }" />
  </div>
</template>

<style scoped>
.track {
  position: absolute;
  inset: auto 0 0;
  height: 2px;
  overflow: hidden;
}
i {
  display: block;
  height: 100%;
  background: var(--accent);
  transition: width 0.2s;
}
.sweeping {
  animation: sweep 1.4s ease-in-out infinite;
}
@keyframes sweep {
  from {
    translate: -100%;
  }
  to {
    translate: 340%;
  }
}
</style>
