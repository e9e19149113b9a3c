import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { HELM_VERSIONS, startLab, waitFor, type Lab } from '.';

const settings = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'settings' } };

/** Whether the port in a lab's kubeconfig is still taken. */
async function listens(kubeconfig: string): Promise<boolean> {
  const { port } = new URL(JSON.parse(kubeconfig).clusters[0].cluster.server);
  const listener = createServer().listen(Number(port), '127.0.0.1');
  const taken = await once(listener, 'listening').then(
    () => false,
    () => true,
  );
  listener.close();
  return taken;
}

describe('two labs started at once', () => {
  let lab: Lab;
  let other: Lab;
  beforeAll(async () => {
    [lab, other] = await Promise.all([startLab(), startLab()]);
  });
  afterAll(() => Promise.all([lab?.stop(), other?.stop()]));

  test('share nothing', async () => {
    await lab.create(settings);

    expect(await lab.get(settings)).toMatchObject(settings);
    expect(await other.get(settings)).toBeUndefined();
  });

  test.each(HELM_VERSIONS)("run Helm %s with none of the user's settings", async (version) => {
    const helm = await lab.helm(version);
    const env = { HELM_NAMESPACE: 'theirs', HELM_CONFIG_HOME: '/theirs', XDG_CACHE_HOME: '/theirs' };
    const settings = execFileSync(helm.program, ['env'], { env, encoding: 'utf8' });

    expect(settings).toContain(`HELM_CONFIG_HOME="${dirname(helm.program)}`);
    expect(settings).not.toContain('theirs');
    expect((await helm.run(['version', '--short'])).stdout).toContain(version);
    expect((await helm.run(['list', '--output', 'json'])).stdout.trim()).toBe('[]');
  });

  test("give the server's refusals and warnings", async () => {
    const endpoints = await lab.dryRun({ ...settings, kind: 'Endpoints' });

    expect(endpoints.warnings).toEqual([expect.stringMatching(/^v1 Endpoints is deprecated/)]);
    await expect(lab.create({ ...settings, dta: {} })).rejects.toThrow('unknown field "dta"');
    await expect(lab.get({ ...settings, kind: 'Gadget' })).rejects.toThrow('does not know the kind v1 Gadget');
    await expect(lab.kubectl(['get', 'secret', 'absent'])).rejects.toThrow('"absent" not found');
  });

  test("ignore the user's kubeconfig and KUBE_* settings", async () => {
    const folder = lab.tempFolder();
    const manifest = { ...settings, metadata: { name: 'from-terraform', namespace: 'default' } };
    const config = {
      provider: { kubernetes: { config_path: lab.kubeconfig } },
      resource: { kubernetes_manifest: { settings: { manifest } } },
    };
    writeFileSync(join(folder, 'main.tf.json'), JSON.stringify(config));
    const env = jest.replaceProperty(process, 'env', {
      ...process.env,
      KUBECONFIG: other.kubeconfig,
      KUBE_CONFIG_PATH: other.kubeconfig,
    });
    try {
      const terraform = lab.terraform(folder);
      await terraform.init();
      expect((await terraform.plan()).empty).toBe(false);
      await terraform.apply();
      expect((await terraform.plan()).empty).toBe(true);
      await lab.kubectl(['create', 'configmap', 'from-kubectl']);
    } finally {
      env.restore();
    }

    const names = async (each: Lab) => (await each.list(settings, 'default')).map(({ metadata }) => metadata.name);
    expect(await names(lab)).toEqual(expect.arrayContaining(['from-kubectl', 'from-terraform']));
    expect(await names(other)).toEqual([]);
  });

  test('leave no server or file once stopped', async () => {
    const kubeconfig = readFileSync(other.kubeconfig, 'utf8');
    expect(await listens(kubeconfig)).toBe(true);

    await other.stop();

    expect(await listens(kubeconfig)).toBe(false);
    expect(existsSync(dirname(other.kubeconfig))).toBe(false);
  });
});

describe('a program that starts a lab', () => {
  let temp: string;
  beforeEach(() => (temp = mkdtempSync(join(tmpdir(), 'kubeloom-'))));
  afterEach(() => rmSync(temp, { recursive: true, force: true }));

  const labFolders = () => readdirSync(temp).filter((name) => name.startsWith('kubeloom-lab-'));

  async function firstLineOf(call: string) {
    const script = `setInterval(() => {}, 1000); require(${JSON.stringify(join(__dirname, 'index.ts'))}).${call}`;
    const child = spawn(process.execPath, ['--require', require.resolve('tsx/cjs'), '--eval', script], {
      env: { ...process.env, TMPDIR: temp },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [output] = await once(child.stdout, 'data');
    return { child, line: String(output).trim() };
  }

  test('takes the lab with it when it is killed', async () => {
    const { child, line } = await firstLineOf('startLab().then((lab) => console.log(lab.kubeconfig))');
    const kubeconfig = readFileSync(line, 'utf8');

    child.kill('SIGKILL');

    await waitFor('the lab to go', async () => labFolders().length === 0 && !(await listens(kubeconfig)), 60_000);
  });

  test("gets the server's own words, and no leftovers, when the server cannot start", async () => {
    const { child, line } = await firstLineOf(
      "startLab({ serverFlags: ['--nonsense'] }).catch((e) => console.log(e.message))",
    );
    const left = labFolders();
    child.kill('SIGKILL');

    expect(line).toMatch(/kube-apiserver exited.*unknown flag: --nonsense/s);
    expect(left).toEqual([]);
  });
});
