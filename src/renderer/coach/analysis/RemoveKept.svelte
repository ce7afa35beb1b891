<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2'
  import { app } from '../../app.svelte'
  import { go } from '../../shell/navigation'
  import Confirm from '../../ui/Confirm.svelte'

  const { id }: { id: string } = $props()

  const text = $derived(app.text.analysis)
  let asking = $state(false)

  async function remove(): Promise<void> {
    await app.ask('removeKeptGame', { id })
    go('coach')
  }
</script>

<button class="button quiet" aria-label={text.unkeep} title={text.unkeep} onclick={() => (asking = true)}>
  <Trash />
</button>
{#if asking}
  <Confirm
    question={text.unkeepQuestion}
    detail={text.unkeepDetail}
    action={text.unkeep}
    onconfirm={remove}
    onclose={() => (asking = false)}
  />
{/if}
