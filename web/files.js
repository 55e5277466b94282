// Reads dropped or picked files and folders into memory, as [{ path, bytes }].

// Of a game's folder, only what a level can be or refer to is read.
const WANTED = /\.(toml|txt|map|png|csv|json|t[ms][xj]|tx|tj|ldtkl?|tiled-project)$/i;
const FOREIGN = /(^|\/)(\.[^/]*|backups|node_modules|target)(\/|$)/;
const MOST_FILES = 5000;
const MOST_MEBIBYTES = 128;

export function readPicked(list) {
  const files = [...list].map((file) => ({ file, path: file.webkitRelativePath || file.name }));
  return read(files.filter(({ path }) => isWanted(path)), files.length);
}

export async function readDropped(transfer) {
  // The entries can be had only while the event lasts.
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.some((entry) => entry.isDirectory)) return readPicked(transfer.files);
  const files = [];
  for (const entry of entries) await gather(entry, files);
  return read(files, entries.length);
}

// What was chosen by itself is always wanted, whatever its name.
const isForeign = (path) => FOREIGN.test(path.split("/").slice(1).join("/"));
const isWanted = (path) => !path.includes("/") || (WANTED.test(path) && !isForeign(path));
const answerOf = (ask) => new Promise(ask);

async function gather(entry, files) {
  const path = entry.fullPath.slice(1);
  if (entry.isFile && isWanted(path)) {
    files.push({ path, file: await answerOf(entry.file.bind(entry)) });
  } else if (entry.isDirectory && !isForeign(path)) {
    const reader = entry.createReader();
    let batch;
    do {
      batch = await answerOf(reader.readEntries.bind(reader));
      for (const child of batch) await gather(child, files);
    } while (batch.length > 0 && files.length <= MOST_FILES);
  }
}

async function read(files, offered) {
  if (files.length === 0 && offered > 0) throw new Error("There is no level in this folder.");
  const size = files.reduce((sum, { file }) => sum + file.size, 0);
  if (files.length > MOST_FILES || size > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(`The page reads at most ${MOST_FILES} files and ${MOST_MEBIBYTES} MiB at once. ` +
      "Choose a smaller folder, or a map with its tilesets.");
  }
  const load = async ({ path, file }) => ({ path, bytes: new Uint8Array(await file.arrayBuffer()) });
  return Promise.all(files.map(load));
}
