<script lang="ts">
  import { untrack } from 'svelte'
  import { LONGEST } from '../../bridge/limits'
  import type { Problem } from '../../bridge/problems'
  import type { ListPreview } from '../../bridge/calls/lists'
  import { manifestOf } from '../../domain/lists/bundled'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import Option from '../ui/Option.svelte'
  import Segments from '../ui/Segments.svelte'
  import Form from '../ui/Form.svelte'

  interface Props {
    preview: ListPreview
    onlength: (length: number) => void
    onsaved: (id: string) => void
  }

  const { preview, onlength, onsaved }: Props = $props()

  const { lists } = $derived(app.text)
  const counts = $derived(Object.fromEntries(preview.lengths.map(({ length, count }) => [length, count])))
  const more = $derived(preview.size - preview.firstWords.length)
  let name = $state(
    untrack(() => preview.fileName)
      .replace(/\.\w+$/, '')
      .normalize('NFC')
      .slice(0, LONGEST.listName),
  )
  let withBundled = $state(false)

  async function save(): Promise<Problem | undefined> {
    const reply = await call('saveList', { name, withBundled })
    if (!reply.ok) return reply.refusal
    await app.start()
    onsaved(reply.value.id)
  }
</script>

<Form action={lists.save} submit={save}>
  <section class="panel stack" aria-label={lists.preview}>
    <h3>{lists.size(preview.size, preview.length)}</h3>
    <p>{preview.firstWords.join(', ')} {more > 0 ? lists.andMore(more) : ''}</p>
    {#each preview.skipped as { reason, count, lines } (reason)}
      <p class="muted">{lists.skipped(count, lists.skipReason[reason], lines)}</p>
    {/each}
  </section>
  {#if preview.lengths.length > 1}
    <Segments
      legend={lists.length}
      options={preview.lengths.map(({ length }) => length)}
      value={preview.length}
      label={(length) => `${length} (${counts[length]})`}
      onchange={onlength}
    />
  {/if}
  <label class="stack name">
    <span class="label">{lists.name}</span>
    <input
      class="field"
      bind:value={name}
      required
      pattern=".*\S.*"
      maxlength={LONGEST.listName}
      {@attach (field) => field.focus()}
    />
  </label>
  {#if preview.bundled}
    <Option
      label={lists.withBundled(manifestOf(preview.bundled)?.name[app.language] ?? '')}
      checked={withBundled}
      onchange={(checked) => (withBundled = checked)}
    />
  {/if}
</Form>

<style>
  .name,
  section {
    gap: 0.3rem;
  }
</style>
