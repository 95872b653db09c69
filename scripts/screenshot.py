"""Makes the README's picture of the report: `python scripts/screenshot.py [PAGE [PICTURE]]`. Needs Chromium."""

import argparse
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", nargs="?", type=Path, default=ROOT / "reports" / "index.html")
    parser.add_argument("picture", nargs="?", type=Path, default=ROOT / "docs" / "matrix.png")
    parser.add_argument("--through", default="model", choices=["ranking", "model", "server", "wire"], help="last table")
    arguments = parser.parse_args()
    chromium = shutil.which("chromium") or sys.exit("There is no `chromium` on PATH.")
    if not arguments.page.is_file():
        sys.exit(f"There is no {arguments.page}. Run `make matrix` first.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        # Tall enough that no table scrolls.
        page = browser.new_page(viewport={"width": 1360, "height": 4000}, device_scale_factor=1.5, color_scheme="light")
        page.goto(arguments.page.resolve().as_uri())
        last = page.query_selector(f"#{arguments.through}-section")
        box = last.bounding_box() if last else None
        if not box:
            sys.exit(f"{arguments.page} has no {arguments.through} table.")
        page.screenshot(
            path=arguments.picture, clip={"x": 0, "y": 0, "width": 1360, "height": box["y"] + box["height"] + 24}
        )
        browser.close()
    print(arguments.picture)


if __name__ == "__main__":
    main()
