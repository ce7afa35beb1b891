<script lang="ts">
  import type { GameName } from '../../../domain/games'
  import { query } from '../../query.svelte'
  import Duels from '../../stats/Duels.svelte'

  const { game }: { game: GameName } = $props()

  const reply = query('stats', () => ({ filter: { game, mode: 'duel' as const } }))
</script>

{#if reply.value}<Duels levels={reply.value.duels} rivals={reply.value.rivals} />{/if}
