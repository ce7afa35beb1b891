declare module '*.svg?component' {
  const Drawing: import('svelte').Component<Record<string, never>>
  export default Drawing
}
