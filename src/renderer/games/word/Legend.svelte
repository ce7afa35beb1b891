<script lang="ts">
  import { Mark } from '../../../domain/clues/marks'
  import { app } from '../../app.svelte'
  import Tiles from '../../ui/Tiles.svelte'

  const { korean }: { korean: boolean } = $props()
</script>

{#each Object.values(Mark) as mark, index (mark)}
  <p class="row">
    <Tiles tiles={[(korean ? 'ㄱㄴㄷ' : 'abc')[index]]} marks={[mark]} />{app.text.play.markMeaning[mark]}
  </p>
{/each}
