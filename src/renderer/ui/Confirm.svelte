<script lang="ts">
  import { app } from '../app.svelte'
  import Dialog from './Dialog.svelte'

  interface Props {
    question: string
    detail: string
    action: string
    cancel?: string
    onconfirm: () => void
    onclose?: () => void
  }

  const {
    question,
    detail,
    action,
    cancel,
    onconfirm,
    onclose = () => (app.dialog = undefined),
  }: Props = $props()

  function confirm(): void {
    onconfirm()
    onclose()
  }
</script>

<Dialog title={question} {onclose}>
  <p>{detail}</p>
  <div class="row">
    <button class="button" data-first onclick={onclose}>{cancel ?? app.text.app.cancel}</button>
    <button class="button primary" onclick={confirm}>{action}</button>
  </div>
</Dialog>

<style>
  .row {
    justify-content: end;
  }
</style>
