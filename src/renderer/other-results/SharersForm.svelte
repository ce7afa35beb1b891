<script lang="ts">
  import { onMount } from 'svelte'
  import type { SharersView } from '../../bridge/calls/results'
  import type { Problem } from '../../bridge/problems'
  import type { Findings } from '../../domain/other-results/findings'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import Form from '../ui/Form.svelte'
  import Option from '../ui/Option.svelte'
  import SkippedLines from './SkippedLines.svelte'
  import { otherGames } from './state.svelte'

  const { people, unlisted }: SharersView = $props()

  const { results } = $derived(app.text)
  const group = $props.id()
  const isChat = $derived(people.some(({ name }) => name !== ''))
  let chosen = $state<string>()
  let preview = $state.raw<{ name: string; findings: Findings }>()
  let problem = $state.raw<Problem>()
  let form: HTMLElement
  const fresh = $derived(preview?.findings.sources.reduce((sum, found) => sum + found.fresh, 0) ?? 0)

  async function choose(name: string): Promise<void> {
    chosen = name
    const reply = await call('previewResults', { name })
    if (chosen !== name) return
    preview = reply.ok ? { name, findings: reply.value } : undefined
    problem = reply.ok ? undefined : reply.refusal
  }

  async function save(name: string): Promise<Problem | undefined> {
    const reply = await call('saveResults', { name })
    if (!reply.ok) return reply.refusal
    app.dialog = undefined
    otherGames.changed(reply.value.sources.find((found) => found.fresh > 0)?.source)
    otherGames.show()
  }

  onMount(async () => {
    if (people.length === 1) await choose(people[0].name)
    form?.querySelector<HTMLElement>('input, button')?.focus()
  })
</script>

{#snippet found({ sources, skipped }: Findings)}
  <section class="panel stack" aria-label={results.found}>
    {#each sources as source (source.source)}
      <h3>{results.sourceFound(source)}</h3>
      {#if source.known > 0}<p>{results.known(source.known)}</p>{/if}
    {/each}
    <SkippedLines {skipped} />
    {#if fresh === 0}<p>{results.nothingNew}</p>{/if}
  </section>
{/snippet}

<div bind:this={form} class="stack">
  {#if isChat}
    <fieldset>
      <legend class="label">{results.whoAreYou}</legend>
      <div class="people">
        {#each people as { name, count } (name)}
          <div class="row">
            <Option
              {group}
              label={name || results.noName}
              checked={chosen === name}
              onchange={() => choose(name)}
            />
            <span class="muted">{results.shared(count)}</span>
          </div>
        {/each}
        {#if unlisted > 0}<p class="muted">{results.morePeople(unlisted)}</p>{/if}
      </div>
    </fieldset>
    <p class="muted">{results.onlyYours}</p>
  {:else}
    <p class="muted">{results.noNames}</p>
  {/if}
  <div aria-live="polite">
    {#if preview && fresh > 0}
      {const { name, findings } = $derived(preview)}
      <Form action={results.save(fresh)} submit={() => save(chosen ?? name)}>{@render found(findings)}</Form>
    {:else if preview}
      {@render found(preview.findings)}
    {/if}
  </div>
  {#if problem}<p class="alarm" role="alert">{app.text.problem(problem)}</p>{/if}
</div>

<style>
  .people {
    display: grid;
    gap: 0.15rem;
    max-height: min(14rem, 30vh);
    padding: 0.3rem;
    overflow: hidden auto;
  }

  .row {
    flex-wrap: nowrap;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }

  span {
    flex: none;
  }

  section {
    gap: 0.3rem;
  }
</style>
