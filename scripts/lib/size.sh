# shellcheck shell=bash
# Sizes of a built site, with each file gzipped on its own. A kB is 1,000 bytes.

SITE_CEILING_KB=1500

# Takes the arguments of `find`.
gzip_size() { find "$@" -type f -exec gzip -9 -n -c {} \; | wc -c | tr -d ' '; }

# A file of the app counts unless it is loaded on demand. Of the languages, the largest does.
first_board_size() {
  local code messages
  code=$(gzip_size "$1/index.html" "$1"/app-* ! -name '*paper*' ! -name 'messages-*')
  messages=$(for file in "$1"/app-*/messages-*; do gzip_size "$file"; done | sort -n | tail -1)
  echo $((code + messages))
}
site_size() { gzip_size "$1" ! -name '*.png'; }

kilobytes() { echo "$(($1 / 1000)).$(($1 % 1000 / 100))"; }

print_sizes() {
  local first whole
  first=$(first_board_size "$1")
  whole=$(site_size "$1")
  echo "$1: $(kilobytes "$first") kB gzip ($first bytes), for the first board"
  echo "$1: $(kilobytes "$whole") kB gzip ($whole bytes), without PNG icons; ceiling $SITE_CEILING_KB kB"
}

check_sizes() {
  local whole
  whole=$(site_size "$1")
  [ "$whole" -le $((SITE_CEILING_KB * 1000)) ] || fail "$1 takes $whole bytes gzip, over the ceiling of $SITE_CEILING_KB kB"
}
