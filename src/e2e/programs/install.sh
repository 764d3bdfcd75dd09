#!/usr/bin/env bash
# Installs Debian's Python and R, with the libraries that the programs use, unless they are there.
set -euo pipefail
if "${PYTHON:-/usr/bin/python3}" -c 'import scipy, sklearn' 2>/dev/null && command -v Rscript >/dev/null; then exit 0; fi
as_root=$([ "$(id -u)" = 0 ] || echo sudo)
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends python3-scipy python3-sklearn r-base-core
