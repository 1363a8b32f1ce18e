# shellcheck shell=bash
# The release that the browser tests update from. Needs wasm-tools.sh to be read first.

RELEASED=2e0515b

need_released_commit() {
  git cat-file -e "$RELEASED^{commit}" 2>/dev/null ||
    fail "Release $RELEASED is not in this copy's git history. In a shallow clone, run: git fetch --unshallow"
}

# Writes that release's site to target/released, once. Its own script finds our tools on PATH,
# and fetches any other.
build_released() (
  site=$PWD/target/released
  [ "$(cat "$site.commit" 2>/dev/null)" != $RELEASED ] || exit 0
  need_released_commit
  say "Building release $RELEASED into target/released (once, about 5 minutes)"
  # Outside this folder, or cargo would read our .cargo/config.toml as well as the release's.
  source=$(mktemp -d)
  trap 'rm -rf "$source"' EXIT
  git archive $RELEASED | tar -x -m -f - -C "$source"
  CARGO_TARGET_DIR=$source/target "$source/scripts/build" "$site"
  echo $RELEASED >"$site.commit"
)
