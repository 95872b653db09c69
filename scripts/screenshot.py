"""Makes the README's picture of the report's first screen: `python scripts/screenshot.py [PAGE [PICTURE]]`."""

import argparse
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
# A narrow window that still has room for the four answers side by side, so that a README shrinks the text little.
WIDTH = 1400


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", nargs="?", type=Path, default=ROOT / "reports" / "index.html")
    parser.add_argument("picture", nargs="?", type=Path, default=ROOT / "docs" / "matrix.png")
    arguments = parser.parse_args()
    chromium = shutil.which("chromium") or sys.exit("There is no `chromium` on PATH.")
    if not arguments.page.is_file():
        sys.exit(f"There is no {arguments.page}. Run `make matrix` first.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": WIDTH, "height": 800}, device_scale_factor=1.5, color_scheme="light")
        page.goto(arguments.page.resolve().as_uri())
        bottom = page.locator("#faults-section").evaluate("section => section.getBoundingClientRect().bottom")
        clip = {"x": 0, "y": 0, "width": WIDTH, "height": bottom + 8}
        page.screenshot(path=arguments.picture, full_page=True, clip=clip)
        browser.close()
    print(arguments.picture)


if __name__ == "__main__":
    main()
