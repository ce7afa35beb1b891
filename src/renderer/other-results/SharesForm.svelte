<script lang="ts">
  import { untrack } from 'svelte'
  import { SvelteSet } from 'svelte/reactivity'
  import type { SharesView } from '../../bridge/calls/other-results'
  import type { Problem } from '../../bridge/problems'
  import type { Findings } from '../../domain/other-results/findings'
  import type { Claim } from '../../domain/other-results/senders'
  import { resultId } from '../../domain/other-results/sources'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { query } from '../query.svelte'
  import Option from '../ui/Option.svelte'
  import SharePicker from './SharePicker.svelte'
  import { LISTED_LINES, otherGames } from './state.svelte'

  const { senders, unlisted, unnamed, doubt, me }: SharesView = $props()

  const FEW = 3
  const { otherResults: text } = $derived(app.text)
  const group = $props.id()
  let form: HTMLElement

  /** Bare share texts have nobody's name, and need no answer. */
  function firstClaim(): Claim | undefined {
    if (!doubt) return { name: '' }
    if (senders.length === 0) return { picked: [] }
    return me === undefined ? undefined : { name: me }
  }

  let claim = $state.raw(untrack(firstClaim))
  const isPicking = $derived(claim !== undefined && 'picked' in claim)
  const preview = query('previewResults', () => claim && { claim }, { quiet: true })

  const ticked = new SvelteSet<string>()
  const differing = $derived(preview.value?.differences.map(({ kept }) => resultId(kept)) ?? [])
  const replace = $derived(differing.filter((id) => ticked.has(id)))
  const fresh = $derived(preview.value?.sources.reduce((sum, found) => sum + found.fresh, 0) ?? 0)

  let isSaving = false
  let refusal = $state.raw<Problem>()
  const problem = $derived(refusal ?? preview.problem)

  function tick(ids: string[], isTicked: boolean): void {
    for (const id of ids) ticked[isTicked ? 'add' : 'delete'](id)
  }

  function choose(chosen: Claim): void {
    claim = chosen
    ticked.clear()
  }

  async function save(): Promise<void> {
    if (!claim || isSaving) return
    isSaving = true
    const reply = await call('saveResults', { claim, replace })
    isSaving = false
    if (!reply.ok) return void (refusal = reply.refusal)
    otherGames.leaveDialog()
    await otherGames.announceSaved(reply.value)
  }

  // What can be answered first may come only with the preview.
  $effect(() => {
    void preview.value
    if (form.contains(document.activeElement)) return
    const first = form.querySelector<HTMLElement>('.primary') ?? form.querySelector('input')
    if (!claim || preview.value) first?.focus()
  })
</script>

{#snippet found({ sources, skipped }: Findings)}
  <section class="panel stack" aria-label={text.found} aria-live="polite">
    {#each sources as source (source.source)}
      <h3>{text.sourceFound(source)}</h3>
      {#if source.known > 0}<p>{text.known(source.known)}</p>{/if}
    {/each}
    {#each skipped as some (some.reason)}<p class="muted">{text.skipped(some, LISTED_LINES)}</p>{/each}
    {#if fresh + differing.length === 0 && (sources.length > 0 || !isPicking)}<p>{text.nothingNew}</p>{/if}
  </section>
{/snippet}

{#snippet replacements({ differences }: Findings)}
  <fieldset>
    <legend class="label">{text.differs(differences.length)}</legend>
    <div class="choices">
      {#if differences.length > FEW}
        <Option
          label={text.replaceAll}
          checked={replace.length === differing.length}
          onchange={(isTicked) => tick(differing, isTicked)}
        />
      {/if}
      {#each differences as difference, index (differing[index])}
        {const id = $derived(differing[index])}
        <Option
          label={text.replace(difference)}
          checked={ticked.has(id)}
          onchange={(isTicked) => tick([id], isTicked)}
        />
      {/each}
    </div>
  </fieldset>
{/snippet}

<div bind:this={form} class="stack">
  {#if senders.length > 0}
    <fieldset>
      <legend class="label">{text.whoAreYou}</legend>
      <div class="choices">
        {#each senders as { name, count } (name)}
          <div class="row">
            <Option
              {group}
              label={name}
              checked={claim !== undefined && 'name' in claim && claim.name === name}
              onchange={() => choose({ name })}
            />
            <span class="muted">{text.shared(count)}</span>
          </div>
        {/each}
        {#if unlisted > 0}<p class="muted">{text.morePeople(unlisted)}</p>{/if}
        <div class="row">
          <Option
            {group}
            label={text.pickMyself}
            checked={isPicking}
            onchange={() => choose({ picked: [] })}
          />
          {#if unnamed > 0}<span class="muted">{text.withoutName(unnamed)}</span>{/if}
        </div>
      </div>
    </fieldset>
    {#if !isPicking}<p class="muted">{text.onlyYours}</p>{/if}
  {:else if doubt}
    <p class="muted doubt">{text.doubt(doubt)}</p>
  {/if}
  {#if isPicking}<SharePicker onchange={(picked) => choose({ picked })} />{/if}
  {#if preview.value}
    {const findings = $derived(preview.value)}
    {#if findings.sources.length + findings.skipped.length > 0}{@render found(findings)}{/if}
    {#if differing.length > 0}{@render replacements(findings)}{/if}
    {#if fresh + replace.length > 0}
      <button class="button primary" onclick={save}>{text.save(fresh + replace.length)}</button>
    {/if}
  {/if}
  {#if problem}<p class="alarm" role="alert">{app.text.problem(problem)}</p>{/if}
</div>

<style>
  .choices {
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

  .doubt {
    overflow-wrap: anywhere;
  }

  span {
    flex: none;
  }

  section {
    gap: 0.3rem;
  }
</style>
