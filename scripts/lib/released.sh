# shellcheck shell=bash
# The release that the browser tests update from. Needs wasm-tools.sh to be read first.

RELEASED=08d4b38

need_released_commit() {
  git cat-file -e "$RELEASED^{commit}" 2>/dev/null ||
    fail "Release $RELEASED is not in this copy's git history. In a shallow clone, run: git fetch --unshallow"
}

# Writes that release's site to target/released, once. Its own script finds our tools on PATH.
build_released() (
  site=$PWD/target/released
  [ ! -f "$site/index.html" ] || exit 0
  need_released_commit
  say "Building release $RELEASED into target/released (once)"
  # Outside this folder, or cargo would read our .cargo/config.toml as well as the release's.
  source=$(mktemp -d)
  trap 'rm -rf "$source"' EXIT
  git archive $RELEASED | tar -x -m -f - -C "$source"
  # Compiled dependencies are reused from a copy: in one folder, cargo would take the crates of
  # one commit for those of the other.
  for folder in web $WASM_TARGET/web; do
    mkdir -p "$source/target/$folder"
    cp -Rp "${CARGO_TARGET_DIR:-target}/$folder/." "$source/target/$folder"
  done
  CARGO_TARGET_DIR=$source/target "$source/scripts/build" "$site"
)
