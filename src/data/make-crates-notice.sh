#!/usr/bin/env bash
# Makes crates-notice.txt from Cargo.lock. Run it when a dependency changes; .ci/run says when.
set -euo pipefail
cd "$(dirname "$0")"

cargo about --version >/dev/null 2>&1 || cargo install --locked --features cli cargo-about@0.9.3
cargo fetch --locked
cargo about generate --frozen --fail --manifest-path ../../Cargo.toml --config crates.toml crates.hbs |
    tr -d '\r' | cat -s >crates-notice.new
mv crates-notice.new crates-notice.txt
