<script lang="ts">
  import { app } from '../app.svelte'

  /* "You 4, coach 4", which leads to the coach's line. */

  const { score, onclick }: { score: string; onclick: () => void } = $props()
</script>

<button title={app.text.coach.showLine} {onclick}>{score}</button>

<style>
  button {
    min-height: 24px;
    font-weight: 750;
    text-decoration: underline;
    text-underline-offset: 0.2em;
    white-space: nowrap;
  }
</style>
