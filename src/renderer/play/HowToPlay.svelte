<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap'
  import X from '@lucide/svelte/icons/x'
  import type { PlayView } from '../../bridge/calls/play'
  import { gameText } from '../../messages/describe'
  import { app } from '../app.svelte'
  import { openLesson } from '../coach/places.svelte'
  import type { GameScreens } from '../games/contract'
  import Lazy from '../ui/Lazy.svelte'
  import type { Board } from './board.svelte'

  const { board, view, game }: { board: Board; view: PlayView; game: GameScreens } = $props()

  function close(): void {
    board.helpOpen = false
    board.typing.focus()
  }
</script>

<svelte:document onkeydown={({ key }) => key === 'Escape' && !app.dialog && close()} />

<section
  class="card stack"
  aria-labelledby="help-title"
  {@attach (card) => card.scrollIntoView({ block: 'nearest' })}
>
  <h2 id="help-title">{app.text.play.howToPlay}</h2>
  <button class="button quiet close" aria-label={app.text.app.close} onclick={close}><X /></button>
  {#each gameText(app.text, board.game).howToPlay as sentence (sentence)}<p>{sentence}</p>{/each}
  <Lazy load={game.help} props={{ view }} />
  {#if view.hasStock}
    <div>
      <button class="button" onclick={() => openLesson(view.rules)}>
        <GraduationCap />{app.text.lesson.offer}
      </button>
    </div>
  {/if}
</section>

<style>
  section {
    --tile: min(clamp(2rem, 6vh, 3rem), 9cqw);
    position: relative;
    container-type: inline-size;
  }

  .close {
    position: absolute;
    top: 0.4rem;
    right: 0.4rem;
  }

  section > :global(.panel) {
    gap: 0.8rem;
  }
</style>
