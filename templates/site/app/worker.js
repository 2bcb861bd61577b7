// Runs judge under Pyodide, so that the page never waits for it. `judge/phone/` does the work.
//
// Starting Python and importing judge take many seconds. So that is done once for each version of
// the site, and a copy of the memory is kept, from which every later visit starts.

import { fetched } from "./loading.js";
import { keepMemory, keptMemory } from "./memory.js";

const PAUSE = 20;
const ROOT = "/site";
// `bundles.py` says what the archives are.
const UNPACK = `
import glob, os, sys, tarfile
sys.dont_write_bytecode = True
sys.path.insert(0, "${ROOT}/code")
for path in glob.glob("/tmp/*.tar.xz"):
    with tarfile.open(path, "r|xz") as archive:
        archive.extractall("${ROOT}", filter="fully_trusted")
    os.remove(path)
from judge.site.carried import install
install()
from judge.phone.requests import Phone
`;

let started = null;

addEventListener("message", async ({ data: { engine, id, request } }) => {
  if (engine) {
    started = start(engine);
    return started.catch((error) => postMessage({ state: "failed", why: String(error) }));
  }
  const reply = await started.catch(() => null);
  try {
    if (reply) postMessage({ id, reply: JSON.parse(reply(JSON.stringify(request))) });
  } catch (error) {
    console.error(error);
    if (error.pyodide_fatal_error) postMessage({ state: "failed", why: String(error) });
    else postMessage({ id, reply: { error: "Judge has a fault here, and cannot tell." } });
  }
});

async function start({ runtime, bundles, day }) {
  const version = [runtime, ...bundles].join();
  const kept = await keptMemory(version);
  const woken = kept && (await wake(runtime, kept).catch(() => null));
  if (woken) {
    postMessage({ state: "ready" });
    return woken.runPython("phone.reply");
  }
  const archives = bundles.map(async (address) => (await fetched(address)).arrayBuffer());
  const [python, ...contents] = await Promise.all([load(runtime), ...archives]);
  contents.forEach((one, number) =>
    python.FS.writeFile(`/tmp/${number}.tar.xz`, new Uint8Array(one)),
  );
  python.runPython(`${UNPACK}phone = Phone("${day}")`);
  setTimeout(() => rehearse(python, version));
  return python.runPython("phone.reply");
}

async function wake(runtime, { memory, files }) {
  const python = await load(runtime, memory);
  for (const [path, content] of files) {
    if (content) python.FS.writeFile(path, content, { canOwn: true });
    else python.FS.mkdir(path);
  }
  return python;
}

/** Pyodide calls snapshots experimental, which is one reason that its version is pinned. */
async function load(indexURL, memory) {
  const [{ loadPyodide }, { default: create }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(indexURL + name)),
  );
  const createPyodideModule = async (settings) => {
    const module = await create(settings);
    // It would otherwise pour the snapshot into a memory that is too small.
    if (memory) module.growMemory(memory.byteLength);
    return module;
  };
  const snapshot = memory ? { _loadSnapshot: memory } : { _makeSnapshot: true };
  return loadPyodide({ indexURL, createPyodideModule, ...snapshot });
}

/** Between rehearsals, whatever the page has asked for comes first. */
async function rehearse(python, version) {
  try {
    do await new Promise((resume) => setTimeout(resume, PAUSE));
    while (python.runPython("phone.rehearse()"));
    python.runPython("phone.rest()");
    await keepMemory(version, python.makeMemorySnapshot(), [...filesIn(ROOT, python.FS)]);
  } catch (error) {
    console.error(error);
  }
  postMessage({ state: "ready" });
}

/** A folder has no contents, and comes before what is in it. */
function* filesIn(path, files) {
  if (!files.isDir(files.stat(path).mode)) return yield [path, files.readFile(path)];
  yield [path, null];
  for (const name of files.readdir(path))
    if (name !== "." && name !== "..") yield* filesIn(`${path}/${name}`, files);
}
