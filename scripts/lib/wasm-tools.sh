# shellcheck shell=bash
# Puts a Rust with the wasm target, trunk, wasm-bindgen and wasm-opt on PATH.
# Whatever has to be installed for that goes into .tools/.

TOOLS=$PWD/.tools
TRUNK_VERSION=0.21.14
WASM_OPT_VERSION=121
CONDA_RUST_VERSION=1.96.0
WASM_TARGET=wasm32-unknown-unknown
# The host of the makers' release files. It can be set to a mirror, or to nothing to do without them.
RELEASE_HOST=${NULEEN_RELEASE_HOST-https://github.com}
export PATH="$TOOLS/cargo/bin:$TOOLS/conda/bin:$TOOLS/rust/bin:$PATH"
export TRUNK_SKIP_VERSION_CHECK=true

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target $WASM_TARGET 2>/dev/null)" ]
}

# Roughly how long cargo takes over a tool, on two cores.
compile_time() {
  case $1 in
    wasm-bindgen-cli) echo "about 2 minutes" ;;
    *) echo "several minutes" ;;
  esac
}

# These tools run for seconds, so optimizing them or adding debug information would not pay.
cargo_compile() {
  CARGO_PROFILE_DEV_DEBUG=false cargo install --debug --root "$TOOLS/cargo" "$@" && hash -r
}

cargo_install_locked() {
  say "Compiling $1 into .tools (once, $(compile_time "$1"))"
  cargo_compile --locked "$@"
}

# A registry's mirror may lack a version in a tool's own lock file, which cargo finds at once.
cargo_install() {
  cargo_install_locked "$@" && return
  say "Trying again with the newest versions of its dependencies"
  cargo_compile "$@"
}

# Takes a command, the path of its makers' archive, and the ending of that archive's checksum file.
# Fails, with nothing installed, unless the download is whole and runs on this system.
release_install() {
  local name=$1 address=$RELEASE_HOST/$2 folder=$TOOLS/releases/$1 work=$TOOLS/releases/$1.new sum program
  local fetch=(curl --fail --silent --show-error --location --connect-timeout 5 --speed-limit 1000 --speed-time 10)
  local sha256=(shasum -a 256)
  if [ -z "$RELEASE_HOST" ] || ! has curl; then return 1; fi
  if has sha256sum; then sha256=(sha256sum); fi
  say "Downloading $address into .tools (once, usually seconds)"
  rm -rf "$work"
  if mkdir -p "$work" "$TOOLS/cargo/bin" &&
    sum=$("${fetch[@]}" "$address.$3") &&
    "${fetch[@]}" --output "$work/archive" "$address" &&
    { [ "$("${sha256[@]}" <"$work/archive" | cut -c1-64)" = "${sum:0:64}" ] || ! say "It does not match its checksum"; } &&
    tar -x -z -f "$work/archive" -C "$work" &&
    program=$(cd "$work" && find . -type f -name "$name") &&
    "$work/$program" --version >/dev/null; then
    # The whole folder is kept, because wasm-opt on macOS loads a library from it.
    rm -rf "$work/archive" "$folder"
    mv "$work" "$folder" && ln -sf "../../releases/$name/$program" "$TOOLS/cargo/bin/$name" && hash -r
  else
    rm -rf "$work"
    say "No ready-built $name could be used"
    return 1
  fi
}

# This system as Rust names it. Takes the C library to name on Linux.
rust_platform() {
  local cpu
  cpu=$(uname -m | sed s/arm64/aarch64/)
  if [ "$(uname -s)" = Darwin ]; then echo "$cpu-apple-darwin"; else echo "$cpu-unknown-linux-$1"; fi
}

# Installs packages from conda-forge into the folder of .tools that is named first.
conda_install() {
  say "Installing ${*:2} from conda-forge into .tools (once, usually under a minute)"
  micromamba create --yes --quiet --prefix "$TOOLS/$1" --channel conda-forge "${@:2}"
  hash -r
}

need_rust() {
  if has_wasm_target || { has rustup && say "Adding the wasm target with rustup (once, usually seconds)" && rustup target add $WASM_TARGET; }; then
    return
  fi
  has micromamba || fail "Nuleen needs Rust 1.95 or later with the $WASM_TARGET target. Install rustup (https://rustup.rs) or micromamba, then run this again."
  conda_install rust "rust=$CONDA_RUST_VERSION" "rust-std-$WASM_TARGET=$CONDA_RUST_VERSION"
}

need_trunk() {
  has trunk ||
    release_install trunk "trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$(rust_platform gnu).tar.gz" sha256 ||
    # No second try: this version is reported not to compile with newer dependencies.
    cargo_install_locked trunk --version $TRUNK_VERSION ||
    fail "Trunk $TRUNK_VERSION could not be compiled. Install micromamba, or put a ready-built trunk on PATH (https://github.com/trunk-rs/trunk/releases, or brew install trunk), then run this again."
}

need_wasm_opt() {
  local tag=version_$WASM_OPT_VERSION system=linux
  if [ "$(uname -s)" = Darwin ]; then system=macos; fi
  has wasm-opt ||
    release_install wasm-opt "WebAssembly/binaryen/releases/download/$tag/binaryen-$tag-$(uname -m)-$system.tar.gz" sha256 ||
    CARGO_PROFILE_DEV_OPT_LEVEL=2 cargo_install wasm-opt
}

# The command must be of the same version as the crate.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    release_install wasm-bindgen "wasm-bindgen/wasm-bindgen/releases/download/$version/wasm-bindgen-$version-$(rust_platform musl).tar.gz" sha256sum ||
    cargo_install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --force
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
  need_rust
  if has micromamba && ! { has trunk && has wasm-opt; }; then
    conda_install conda "trunk=$TRUNK_VERSION" "binaryen=$WASM_OPT_VERSION"
  fi
  need_trunk
  need_wasm_opt
  need_wasm_bindgen
  if ! [ -f "${CARGO_TARGET_DIR:-target}/$WASM_TARGET/web/nuleen_web.wasm" ]; then
    say "The first build of the app compiles every dependency (about 4 minutes on two cores)"
  fi
  cargo fetch --locked --quiet
  hide_source_folders
}
