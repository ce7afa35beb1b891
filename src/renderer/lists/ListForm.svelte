<script lang="ts">
  import { untrack } from 'svelte'
  import type { OpenedList } from '../../bridge/calls/lists'
  import { LONGEST } from '../../bridge/limits'
  import type { Problem } from '../../bridge/problems'
  import { manifestOf } from '../../domain/lists/bundled'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import Confirm from '../ui/Confirm.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Form from '../ui/Form.svelte'
  import Option from '../ui/Option.svelte'
  import { ListDraft } from './list-draft.svelte'
  import ReadingChoices from './ReadingChoices.svelte'
  import ReadingSummary from './ReadingSummary.svelte'

  interface Props {
    /** Without one, the words are typed. */
    opened?: OpenedList
    /** The stored list that is being edited. */
    id?: string
    onsaved: (id: string) => void
    onclose: () => void
  }

  const { opened, id, onsaved, onclose }: Props = $props()

  const first = untrack(() => opened)
  const draft = new ListDraft(first)
  const field = $props.id()
  const { lists } = $derived(app.text)
  const { preview, text } = $derived(draft)
  let name = $state(first?.name ?? '')
  let chosenBundled = $state<boolean>()
  let leaving = $state(false)

  const replaced = $derived(id ? undefined : app.lists.find((list) => list.name === name.trim()))
  const withBundled = $derived(chosenBundled ?? replaced?.withBundled ?? first?.withBundled ?? false)
  const twin = $derived(id || replaced || draft.problem ? undefined : preview?.sameAs[0])
  const isFile = $derived(preview?.encoding !== undefined)
  const isPastedTable = $derived(
    text !== undefined && !text.includes(' = ') && (preview?.sheet.rows[0].length ?? 0) > 1,
  )

  async function save(): Promise<Problem | undefined> {
    const reply = await call('saveList', { ...draft.input, id: id ?? replaced?.id, name, withBundled })
    if (!reply.ok) return reply.refusal
    await app.start()
    onsaved(reply.value.id)
  }

  function leave(): void {
    leaving = (text ?? '') !== (first?.text ?? '')
    if (!leaving) onclose()
  }
</script>

<Dialog title={id && first ? lists.editing(first.name) : lists.newList} width="54rem" onclose={leave}>
  <Form action={id ? lists.saveChanges : replaced ? lists.replace(replaced.name) : lists.save} submit={save}>
    <div class="halves">
      <div class="stack">
        {#if text !== undefined}
          <div class="stack labelled">
            <label class="label" for={field}>{lists.words}</label>
            <textarea
              id={field}
              class="field"
              rows="7"
              dir="auto"
              spellcheck="false"
              required
              data-first={!id || undefined}
              placeholder={lists.wordsExample}
              aria-describedby="{field}-help"
              value={text}
              oninput={({ currentTarget }) => draft.type(currentTarget.value)}></textarea>
            <p id="{field}-help" class="muted">{lists.wordsHelp}</p>
          </div>
        {:else if id}
          <p class="muted">{lists.tooLongToEdit}</p>
        {/if}
        {#if preview}<ReadingChoices {draft} {preview} withTable={isFile || isPastedTable} />{/if}
      </div>
      <div class="stack">
        <ReadingSummary {draft} />
        <label class="stack labelled">
          <span class="label">{lists.name}</span>
          <input
            class="field"
            bind:value={name}
            required
            pattern=".*\S.*"
            maxlength={LONGEST.listName}
            data-first
          />
        </label>
        {#if replaced}<p class="muted">{lists.replaceHelp}</p>{/if}
        {#if twin}<p class="muted">{lists.sameAs(twin.name)}</p>{/if}
        {#if preview?.bundled}
          <Option
            label={lists.withBundled(manifestOf(preview.bundled)?.name[app.language] ?? '')}
            checked={withBundled}
            onchange={(checked) => (chosenBundled = checked)}
          />
        {/if}
      </div>
    </div>
  </Form>
</Dialog>

{#if leaving}
  <Confirm
    question={lists.discardQuestion}
    detail={lists.discardDetail}
    action={lists.discard}
    cancel={lists.keepEditing}
    onconfirm={onclose}
    onclose={() => (leaving = false)}
  />
{/if}

<style>
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 1.2rem;
  }

  .labelled {
    gap: 0.3rem;
  }

  .labelled p {
    font-size: 0.88rem;
  }

  textarea {
    resize: vertical;
  }

  @media (max-width: 740px) {
    .halves {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
