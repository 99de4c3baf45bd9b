<script setup lang="ts">
// Sets up a game against the sparring partner.
import { INITIAL_FEN } from 'chessops/fen';
import { computed, ref } from 'vue';
import { positionOf } from '@/chess/rules';
import { useWorkspace } from '@/state/workspace';
import { aRated, counted } from '@/words/labels';
import RatingField from '../ui/RatingField.vue';
import SegmentedSwitch from '../ui/SegmentedSwitch.vue';
import CoachSwitch from './CoachSwitch.vue';

const SIDES = ['white', 'black'] as const;

const { sparring, game, preferences } = useWorkspace();
const { latest } = sparring;
const side = ref(game.orientation.value);
const fen = computed(() => game.current.value.fen);
const canStartHere = computed(() => fen.value !== INITIAL_FEN && !positionOf(fen.value).isEnd());
</script>

<template>
  <section class="view stack" aria-labelledby="play-title">
    <h2 id="play-title" class="title">Spar with a player of any rating</h2>
    <p class="muted">
      Your opponent chooses moves as people of that rating do, and errs as they do. You can ask for
      hints, and take moves back.
    </p>
    <RatingField v-model="preferences.opponentRating" class="spread" label="Opponent’s rating" />
    <div class="row spread">
      <span>You play</span>
      <SegmentedSwitch v-model="side" label="You play" :options="SIDES" />
    </div>
    <CoachSwitch v-model="preferences.coachSpeaks" />
    <div class="row wrapping">
      <button type="button" class="button primary" @click="sparring.start(INITIAL_FEN, side)">
        New game
      </button>
      <button
        v-if="canStartHere"
        type="button"
        class="button outlined"
        @click="sparring.start(fen, side)"
      >
        Play from this position
      </button>
    </div>
    <div v-if="latest?.moves.length" class="latest row spread">
      <p class="muted">
        Your last game, of {{ counted(Math.ceil(latest.moves.length / 2), 'move') }} against
        {{ aRated(latest.rating) }}, is kept until you move in another.
      </p>
      <button type="button" class="button outlined" @click="sparring.resume()">
        {{ latest.standing === 'ongoing' ? 'Resume' : 'Show' }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.latest {
  padding-top: 16px;
  border-top: 1px solid var(--rule);
}
</style>
