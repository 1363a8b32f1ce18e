# shellcheck shell=bash
# Checks that the packages hold all that the command line needs, as docs/command-line.md installs it.

check_packages() (
  target=$(cargo metadata --no-deps --format-version 1 | node -p 'JSON.parse(fs.readFileSync(0)).target_directory')
  rm -f "$target"/package/nuleen-*.crate
  cargo package --quiet --locked --allow-dirty --no-verify -p nuleen-engine -p nuleen-paper -p nuleen-cli
  # Outside this folder, or cargo would take the packages for members of the workspace.
  unpacked=$(mktemp -d)
  trap 'rm -rf "$unpacked"' EXIT
  cd "$unpacked" || exit
  for crate in "$target"/package/nuleen-*.crate; do tar -xmf "$crate"; done
  cargo check --quiet --target-dir "$target" --manifest-path nuleen-cli-*/Cargo.toml \
    --config "patch.crates-io.nuleen-engine.path='$(echo nuleen-engine-*)'" \
    --config "patch.crates-io.nuleen-paper.path='$(echo nuleen-paper-*)'"
)
