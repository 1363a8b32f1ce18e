# shellcheck shell=bash
# Puts a Rust with the wasm target, trunk, wasm-bindgen, wasm-split-cli and wasm-opt on PATH.
# Whatever has to be installed for that goes into .tools/.

TOOLS=$PWD/.tools
TRUNK_VERSION=0.21.14
WASM_OPT_VERSION=121
WASM_SPLIT_VERSION=0.2.4
CONDA_RUST_VERSION=1.96.0
WASM_TARGET=wasm32-unknown-unknown
export PATH="$TOOLS/cargo/bin:$TOOLS/conda/bin:$TOOLS/rust/bin:$PATH"
export TRUNK_SKIP_VERSION_CHECK=true

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target $WASM_TARGET 2>/dev/null)" ]
}

# Registries do not always hold every version in a tool's own lock file.
cargo_install() {
  say "Installing $1 into .tools (once)"
  cargo install --locked --debug --root "$TOOLS/cargo" "$@" && return
  say "Trying again with the newest versions of its dependencies"
  cargo install --debug --root "$TOOLS/cargo" "$@"
}

# Installs packages from conda-forge into the folder of .tools that is named first.
conda_install() {
  say "Installing ${*:2} from conda-forge into .tools (once)"
  micromamba create --yes --quiet --prefix "$TOOLS/$1" --channel conda-forge "${@:2}"
  hash -r
}

need_rust() {
  if has_wasm_target || { has rustup && say "Adding the wasm target with rustup" && rustup target add $WASM_TARGET; }; then
    return
  fi
  has micromamba || fail "Nuleen needs Rust 1.95 or later with the $WASM_TARGET target. Install rustup (https://rustup.rs) or micromamba, then run this again."
  conda_install rust "rust=$CONDA_RUST_VERSION" "rust-std-$WASM_TARGET=$CONDA_RUST_VERSION"
}

# conda-forge has both ready-built. Cargo takes several minutes over each.
need_trunk_and_wasm_opt() {
  if has micromamba && ! { has trunk && has wasm-opt; }; then
    conda_install conda "trunk=$TRUNK_VERSION" "binaryen=$WASM_OPT_VERSION"
  fi
  has trunk || cargo_install trunk --version $TRUNK_VERSION
  has wasm-opt || CARGO_PROFILE_DEV_OPT_LEVEL=2 cargo_install wasm-opt
}

# Panic messages name source files; this keeps the builder's folders out of the download.
# Cargo splits these flags at spaces, so a folder with one in its name is left as it is.
hide_source_folders() {
  local folder flags=
  for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    case $folder in *" "*) ;; *) flags="$flags --remap-path-prefix=$folder=" ;; esac
  done
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$flags
}

need_wasm_tools() {
  local bindgen_version
  need_rust
  need_trunk_and_wasm_opt
  has wasm-split-cli || cargo_install wasm_split_cli_support --version $WASM_SPLIT_VERSION --features build-binary
  bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen_version" ]; then
    cargo_install wasm-bindgen-cli --version "$bindgen_version" --bin wasm-bindgen --force
    hash -r
  fi
  cargo fetch --locked --quiet
  hide_source_folders
}
