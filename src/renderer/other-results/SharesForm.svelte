<script lang="ts">
  import { untrack } from 'svelte'
  import { SvelteSet } from 'svelte/reactivity'
  import type { Found, SharesView } from '../../bridge/calls/other-results'
  import type { Problem } from '../../bridge/problems'
  import type { Findings } from '../../domain/other-results/findings'
  import type { Claim } from '../../domain/other-results/senders'
  import { resultId } from '../../domain/other-results/sources'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import KeepFriends from '../friends/KeepFriends.svelte'
  import Whose from '../friends/Whose.svelte'
  import { query } from '../query.svelte'
  import Option from '../ui/Option.svelte'
  import SharePicker from './SharePicker.svelte'
  import { LISTED_LINES, otherGames } from './state.svelte'

  const { senders, unlisted, unnamed, doubt, me, pasted }: SharesView = $props()

  const FEW = 3
  /** None of the results is the player's. */
  const NOTHING: Claim = { picked: [] }
  const { otherResults: text, friends: friendsText } = $derived(app.text)
  const group = $props.id()
  let form: HTMLElement

  /** Bare share texts have nobody's name, and need no answer. */
  function firstClaim(): Claim | undefined {
    if (pasted) return undefined
    if (!doubt) return { name: '' }
    if (senders.length === 0) return { picked: [] }
    if (me !== undefined) return { name: me }
    return senders.every(({ friend }) => friend) ? NOTHING : undefined
  }

  /** Those who are friends already are kept again. Anybody else has to be chosen. */
  function firstKept(): string[] | undefined {
    const known = senders.filter(({ name, friend }) => friend && name !== me).map(({ name }) => name)
    return known.length > 0 ? known : undefined
  }

  let claim = $state.raw(untrack(firstClaim))
  let kept = $state.raw(untrack(firstKept))
  const isPicking = $derived(claim !== undefined && claim !== NOTHING && 'picked' in claim)
  const others = $derived(senders.filter(({ name }) => !claim || !('name' in claim) || name !== claim.name))
  const preview = query('previewResults', () => claim && { claim, friends: kept }, { quiet: true })

  const ticked = new SvelteSet<string>()
  const differing = $derived(preview.value?.differences.map(({ kept }) => resultId(kept)) ?? [])
  const replace = $derived(differing.filter((id) => ticked.has(id)))
  const fresh = $derived(
    preview.value?.sources.reduce((sum, found) => sum + found.fresh, preview.value.friends?.fresh ?? 0) ?? 0,
  )

  let isSaving = false
  let refusal = $state.raw<Problem>()
  const problem = $derived(refusal ?? preview.problem)

  function tick(ids: string[], isTicked: boolean): void {
    for (const id of ids) ticked[isTicked ? 'add' : 'delete'](id)
  }

  function choose(chosen: Claim | undefined): void {
    claim = chosen
    ticked.clear()
  }

  function keep(names: string[] | undefined): void {
    kept = names
    // Whoever keeps the only sender as a friend isn't that sender.
    if (names && !claim && senders.length === 1) choose(NOTHING)
  }

  function answerWhose(friend: string | null | undefined): void {
    const own = doubt ? NOTHING : { name: '' }
    untrack(() => choose(friend === null ? own : friend === undefined ? undefined : { friend }))
  }

  async function save(): Promise<void> {
    if (!claim || isSaving) return
    isSaving = true
    const reply = await call('saveResults', { claim, friends: kept, replace })
    isSaving = false
    if (!reply.ok) return void (refusal = reply.refusal)
    // One pasted result doesn't take the player from their board.
    const isPaste = pasted !== undefined
    if (isPaste) app.dialog = undefined
    else otherGames.leaveDialog()
    await otherGames.announceSaved(reply.value, { isPaste })
  }

  // What can be answered first may come only with the preview.
  $effect(() => {
    void preview.value
    if (pasted || form.contains(document.activeElement)) return
    const first = form.querySelector<HTMLElement>('.primary') ?? form.querySelector('input')
    if (!claim || preview.value) first?.focus()
  })
</script>

{#snippet found({ sources, skipped, friends }: Found)}
  <section class="panel stack" aria-label={text.found} aria-live="polite">
    {#each sources as source (source.source)}
      <h3>{text.sourceFound(source)}</h3>
      {#if source.known > 0}<p>{text.known(source.known)}</p>{/if}
    {/each}
    {#if friends?.latest}<p>{friendsText.found(friends)}</p>{/if}
    {#each [...skipped, ...(friends?.skipped ?? [])] as some, place (place)}<p class="muted">
        {text.skipped(some, LISTED_LINES)}
      </p>{/each}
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
  {#if pasted}
    <Whose
      {pasted}
      onanswer={answerWhose}
      onenter={() => claim && ('friend' in claim || fresh > 0) && save()}
    />
  {:else if senders.length > 0}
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
        {#if kept || claim === NOTHING}
          <Option
            {group}
            label={friendsText.noneOfThese}
            checked={claim === NOTHING}
            onchange={() => choose(NOTHING)}
          />
        {/if}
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
    {#if others.length > 0}<KeepFriends {others} {kept} onchange={keep} />{/if}
  {:else if doubt}
    <p class="muted doubt">{text.doubt(doubt)}</p>
  {/if}
  {#if isPicking}<SharePicker onchange={(picked) => choose({ picked })} />{/if}
  {#if claim && preview.value}
    {const findings = $derived(preview.value)}
    {const hasOwn = $derived(findings.sources.length + findings.skipped.length > 0)}
    {#if !hasOwn && 'name' in claim && !pasted}<p class="muted">{friendsText.ownArePlays}</p>{/if}
    {#if hasOwn || findings.friends}{@render found(findings)}{/if}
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
