# shellcheck shell=bash

# The bytes that a site takes with each file gzipped on its own, PNG icons aside.
gzip_size() {
  find "$1" -type f ! -name '*.png' -exec gzip -9 -n -c {} \; | wc -c | tr -d ' '
}

kilobytes() { echo "$(($1 / 1000)).$(($1 % 1000 / 100))"; }
