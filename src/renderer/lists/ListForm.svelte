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
  import RowsEditor from './RowsEditor.svelte'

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
  const { preview, text, rows } = $derived(draft)
  let name = $state(first?.name ?? '')
  let chosenBundled = $state<boolean>()
  /** What the player is being asked to discard the changes for: closing, or a file that was dropped. */
  let leaving = $state.raw<{ dropped?: File }>()
  /** The words and choices of which the player has been told that some rows would be left out. */
  let warnedOf = $state.raw<unknown[]>()
  let discarded = false

  const replaced = $derived(id ? undefined : app.lists.find((list) => list.name === name.trim()))
  const withBundled = $derived(chosenBundled ?? replaced?.withBundled ?? first?.withBundled ?? false)
  const twin = $derived(id || replaced || draft.problem ? undefined : preview?.sameAs[0])
  const isWarned = $derived(warnedOf !== undefined && warnedOf[0] === rows && warnedOf[1] === draft.choices)
  const action = $derived(
    isWarned
      ? lists.saveWithout
      : id
        ? lists.saveChanges
        : replaced
          ? lists.replace(replaced.name)
          : lists.save,
  )
  const isChanged = $derived(
    draft.isChanged || (id !== undefined && (name !== first?.name || withBundled !== first.withBundled)),
  )

  async function save(): Promise<Problem | undefined> {
    const { input } = draft
    const reply = await call('saveList', {
      ...input,
      id: id ?? replaced?.id,
      name,
      withBundled,
      leaveOut: isWarned,
    })
    if (!reply.ok && reply.refusal.code === 'rowsSkipped') {
      warnedOf = [input.rows, input.choices]
      draft.check()
    }
    if (!reply.ok) return reply.refusal
    await app.start()
    onsaved(reply.value.id)
  }

  function leave(): void {
    if (isChanged) leaving = {}
    else onclose()
  }

  /** Whatever opens a dropped file would take this dialog's place. */
  function holdDrop(event: DragEvent): void {
    const dropped = event.dataTransfer?.files[0]
    if (!dropped || !isChanged || discarded) return
    event.preventDefault()
    event.stopImmediatePropagation()
    leaving = { dropped }
  }

  function discard(dropped?: File): void {
    discarded = true
    onclose()
    if (!dropped) return
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(dropped)
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
  }
</script>

<svelte:window ondropcapture={holdDrop} />

<Dialog title={id && first ? lists.editing(first.name) : lists.newList} width="54rem" onclose={leave}>
  <Form {action} submit={save}>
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
              data-first
              placeholder={lists.wordsExample}
              aria-describedby="{field}-help"
              value={text}
              oninput={({ currentTarget }) => draft.type(currentTarget.value)}></textarea>
            <p id="{field}-help" class="muted">{lists.wordsHelp}</p>
          </div>
        {:else if rows}
          <RowsEditor {draft} {rows} />
        {/if}
        {#if preview}<ReadingChoices {draft} {preview} />{/if}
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
  {const { dropped } = $derived(leaving)}
  <Confirm
    question={lists.discardQuestion}
    detail={dropped ? lists.dropDetail(dropped.name) : lists.discardDetail}
    action={lists.discard}
    cancel={lists.keepEditing}
    onconfirm={() => discard(dropped)}
    onclose={() => (leaving = undefined)}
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
