# shellcheck shell=bash

# The bytes that a site takes with each file gzipped on its own, PNG icons aside.
gzip_size() {
  find "$1" -type f ! -name '*.png' -exec gzip -9 -n -c {} \; | wc -c | tr -d ' '
}

kilobytes() { echo "$(($1 / 1024)).$(($1 % 1024 * 10 / 1024))"; }

# The size last reached, which docs/performance.md states too. Change both when it is worth it.
REACHED_BYTES=326863

check_size() {
  local size limit=$((REACHED_BYTES * 105 / 100))
  size=$(gzip_size "$1")
  [ "$size" -le $limit ] || fail "$1 takes $size bytes gzip, over 5% more than the $REACHED_BYTES reached before"
}
