# shellcheck shell=bash
# Gets the browsers and checkers. Needs wasm-tools.sh to be read first.

export PATH="$PATH:$TOOLS/checks/bin:$PWD/e2e/node_modules/.bin"

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

# Takes pairs of a command and the Debian package that has it. Does nothing without apt-get.
apt_install_missing() {
  local missing=()
  while [ $# -gt 0 ]; do
    has "$1" || missing+=("$2")
    shift 2
  done
  if [ ${#missing[@]} -gt 0 ] && has apt-get; then
    say "Installing with apt-get: ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
    hash -r
  fi
}

has_chrome() { has chromium-headless-shell || has chromium || has chromium-browser || has google-chrome || [ -d "/Applications/Google Chrome.app" ]; }

# A skipped check is said plainly on a laptop, and is a failure in CI.
skip() {
  [ -z "${CI:-}" ] || fail "$1, which CI does not allow"
  SKIPPED="${SKIPPED:-}SKIPPED: $1"$'\n'
}

need_chromium() {
  apt_install_missing node nodejs npm npm
  # Not every system has this package. The whole browser runs the same tests, in twice the time.
  apt_install_missing chromium-headless-shell chromium-headless-shell || true
  has_chrome || apt_install_missing chromium chromium
  has npm || fail "The browser tests need Node 20 or later (https://nodejs.org)."
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] || fail "The browser tests need Node 20 or later, not $(node --version)."
  if ! [ e2e/node_modules/.package-lock.json -nt e2e/package-lock.json ]; then
    say "Installing the browser tests' packages"
    npm --prefix e2e ci --no-audit --no-fund
  fi
  has_chrome || playwright install chromium
}

need_checkers() {
  apt_install_missing shellcheck shellcheck WebKitWebDriver webkit2gtk-driver xvfb-run xvfb xauth xauth \
    pdftoppm poppler-utils zbarimg zbar-tools
  if ! has actionlint && has micromamba; then conda_install checks actionlint; fi
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
}
