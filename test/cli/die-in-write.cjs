// Preloaded into a process, this kills it during its second write of a game: DIE is `writing`, `written` or `renamed`.
const fs = module.require('node:fs');
const { writeFileSync, renameSync } = fs;
let writes = 0;

function dieIf(moment) {
  if (writes === 2 && process.env.DIE === moment) process.kill(process.pid, 'SIGKILL');
}

fs.writeFileSync = (path, text, options) => {
  writes++;
  writeFileSync(path, text.slice(0, text.length / 2), options);
  dieIf('writing');
  writeFileSync(path, text, options);
  dieIf('written');
};
fs.renameSync = (from, to) => {
  renameSync(from, to);
  dieIf('renamed');
};
