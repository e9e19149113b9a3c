import { configMap } from '@kubeloom/core';
import { acme } from './acme';
import { api } from './api';

const PAGE = `<!doctype html>
<meta charset="utf-8">
<title>Shop</title>
<h1>Weaving supplies</h1>
<ul></ul>
<script type="module">
  for (const { id, name, cents } of await (await fetch('api/products?order=id')).json()) {
    const button = document.createElement('button');
    button.textContent = \`Reserve: \${name}, $\${(cents / 100).toFixed(2)}\`;
    button.onclick = async () => {
      const headers = { 'content-type': 'application/json' };
      const body = JSON.stringify({ product: id });
      button.disabled = (await fetch('api/reservations', { method: 'POST', headers, body })).ok;
    };
    document.querySelector('ul').appendChild(document.createElement('li')).append(button);
  }
</script>
`;

const SERVER = `server {
  listen 8080;
  location = / { root /etc/nginx/conf.d; try_files /index.html =404; }
  location /api/ { proxy_pass ${api.url()}/; proxy_set_header Host $host; }
}
`;

export const site = configMap('web', { data: { 'default.conf': SERVER, 'index.html': PAGE }, restartOnChange: true });

export const web = acme.webService('web', {
  image: 'nginxinc/nginx-unprivileged:1.27-alpine',
  securityContext: { runAsUser: 101 },
  tier: 'critical',
  health: '/',
  mounts: { '/etc/nginx/conf.d': site },
  network: { allowTo: [{ peer: api, ports: ['http'] }] },
});
