<script lang="ts">
  import type { PlayView } from '../../../bridge/calls/play'
  import { Mark } from '../../../domain/clues/marks'
  import { spell } from '../../../domain/clues/spelling'
  import { app } from '../../app.svelte'
  import Tiles from '../../ui/Tiles.svelte'
  import { isKorean } from '../../board/keystrokes'
  import { variantIn } from './rule-choices'

  const { view }: { view: PlayView } = $props()

  const examples = $derived(isKorean(view) ? ['한글', '선물', '운동'] : ['pitch', 'glove', 'bunts'])
</script>

{#if view.rules.game === 'word' && variantIn(view.rules) !== 'plain'}
  <p>
    <b>{app.rulesName(view.rules)}.</b>
    {app.text.games.word.variants[variantIn(view.rules)].help}
    {#if view.variant.boards > 1}{app.text.games.word.keysHelp}{/if}
  </p>
{/if}
{#if isKorean(view)}<p>{app.text.games.word.koreanRules}</p>{/if}
<div class="panel stack">
  {#each Object.values(Mark) as mark, index (mark)}
    {const tiles = $derived(spell(examples[index]))}
    <p>
      <Tiles {tiles} marks={tiles.map((_, place) => (place === 2 * index ? mark : undefined))} />{app.text
        .play.markMeaning[mark]}
    </p>
  {/each}
</div>

<style>
  .panel > p {
    display: grid;
    justify-items: center;
    gap: 0.25rem;
  }
</style>
