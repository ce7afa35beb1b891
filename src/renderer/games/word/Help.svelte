<script lang="ts">
  import type { PlayView } from '../../../bridge/calls/play'
  import { Mark } from '../../../domain/clues/marks'
  import { app } from '../../app.svelte'
  import Tiles from '../../ui/Tiles.svelte'
  import { isKorean } from './script'

  const { view }: { view: PlayView } = $props()
</script>

{#if isKorean(view)}<p>{app.text.games.word.koreanRules}</p>{/if}
<div class="panel stack">
  {#each Object.values(Mark) as mark, index (mark)}
    <p class="row">
      <Tiles tiles={[(isKorean(view) ? 'ㄱㄴㄷ' : 'abc')[index]]} marks={[mark]} />{app.text.play.markMeaning[
        mark
      ]}
    </p>
  {/each}
</div>
