"""Measurements for maintainers. They need synced data; `docs/figures.md` says how to run them."""
