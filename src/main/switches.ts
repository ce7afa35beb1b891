/** Chromium's switches for every start. The benchmarks give their blank window the same. */
export const SWITCHES = {
  // Proxy detection sends probes.
  'no-proxy-server': '',
  'host-resolver-rules': 'MAP * ^NOTFOUND',
}
