// Runs judge under Pyodide, so that the page never waits for it. `judge/phone/` does the work.
//
// Starting Python and importing judge take many seconds. So that is done once for each version of
// the site, and a copy of the memory is kept, from which every later visit starts. There are two
// workers. The search has the smaller copy, and the engine makes its first start from that.

import { fetched } from "./loading.js";
import { filesOf, keep, kept, memoryOf, readInto, writeFiles } from "./memory.js";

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
`;
const IMPORTS = {
  search: "from judge.phone.searching import Searcher as Phone",
  engine: "from judge.phone.requests import Phone",
};

let started = null;

const fail = (error) => postMessage({ state: "failed", why: String(error) });
// Where its download breaks off, Pyodide would only warn, and wait for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch(fail);

addEventListener("message", async ({ data: { site, id, request } }) => {
  if (site) {
    started = start(site);
    return started.catch(fail);
  }
  const reply = await started.catch(() => null);
  try {
    if (reply) postMessage({ id, reply: JSON.parse(reply(JSON.stringify(request))) });
  } catch (error) {
    console.error(error);
    if (error.pyodide_fatal_error) fail(error);
    else postMessage({ id, reply: { error: "Judge has a fault here, and cannot tell." } });
  }
});

async function start({ runtime, bundles, day }) {
  const version = [runtime, ...bundles].join();
  const wakeFrom = (copy) => wake(runtime, copy, version).catch(() => null);
  const woken = await wakeFrom(name);
  if (woken) {
    postMessage({ state: "ready" });
    return woken.runPython("phone.reply");
  }
  const python =
    (name === "engine" && (await wakeFrom("search"))) || (await unpack(runtime, bundles));
  python.runPython(`${IMPORTS[name]}\nphone = Phone("${day}")`);
  setTimeout(() => rehearse(python, version));
  return python.runPython("phone.reply");
}

async function unpack(runtime, bundles) {
  const archives = bundles.map(async (address) => (await fetched(address)).arrayBuffer());
  const [python, ...contents] = await Promise.all([load(runtime), ...archives]);
  contents.forEach((one, number) =>
    python.FS.writeFile(`/tmp/${number}.tar.xz`, new Uint8Array(one)),
  );
  python.runPython(UNPACK);
  return python;
}

async function wake(runtime, copy, version) {
  const [memory, files] = await Promise.all([kept(copy, version), kept("files", version)]);
  if (!memory || !files) return null;
  const [python, contents] = await Promise.all([
    load(runtime, memory),
    files.contents.arrayBuffer(),
  ]);
  writeFiles(python, files.sizes, contents);
  return python;
}

/** Pyodide calls snapshots experimental, which is one reason that its version is pinned. */
async function load(indexURL, memory) {
  const [{ loadPyodide }, { default: create }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(indexURL + name)),
  );
  const createPyodideModule = async (settings) => {
    const module = await create(settings);
    if (memory) {
      module.growMemory(memory.size);
      await readInto(module.HEAPU8, memory.contents);
    }
    return module;
  };
  const snapshots = { _makeSnapshot: true, _loadSnapshot: memory?.header };
  return loadPyodide({ indexURL, createPyodideModule, ...snapshots });
}

/** Between rehearsals, whatever the page has asked for comes first. */
async function rehearse(python, version) {
  try {
    do await new Promise((resume) => setTimeout(resume, PAUSE));
    while (python.runPython("phone.rehearse()"));
    python.runPython("phone.rest()");
    const memory = memoryOf(python);
    if (name === "search") await keep("files", version, filesOf(python, ROOT));
    await keep(name, version, memory);
  } catch (error) {
    console.error(error);
  }
  postMessage({ state: "ready" });
}
