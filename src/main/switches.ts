/** Chromium's switches for every start. The benchmarks give their blank window the same. */
export const SWITCHES = {
  // Proxy detection sends probes.
  'no-proxy-server': '',
  'host-resolver-rules': 'MAP * ^NOTFOUND',
  // The network's own process exists to contain what comes from the network, and nothing does.
  'enable-features': 'NetworkServiceInProcess2',
}
