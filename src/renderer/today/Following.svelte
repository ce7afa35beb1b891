<script lang="ts">
  import { untrack } from 'svelte'
  import type { Rules } from '../../domain/games'
  import { app } from '../app.svelte'
  import { isSameSeries } from '../play/actions'
  import Dialog from '../ui/Dialog.svelte'
  import Form from '../ui/Form.svelte'
  import Option from '../ui/Option.svelte'
  import { offeredDailies } from '../games'

  const { followed }: { followed: Rules[] } = $props()

  const { today: text, play } = $derived(app.text)
  const offered = offeredDailies()
  const isFollowed = (rules: Rules): boolean => followed.some((other) => isSameSeries(other, rules))
  const chosen = $state(untrack(() => offered.map(isFollowed)))

  async function save(): Promise<undefined> {
    await app.change({ followed: offered.filter((_, index) => chosen[index]) })
    app.dialog = undefined
  }
</script>

<Dialog title={text.following}>
  <Form action={play.apply} submit={save}>
    {#each offered as rules, index (index)}
      <Option label={app.titleOf(rules)} checked={chosen[index]} onchange={(on) => (chosen[index] = on)} />
    {/each}
  </Form>
</Dialog>
