"""Every link and picture in the README and the docs leads somewhere."""

import re

from tests.support.server import ROOT

CODE_BLOCK = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
LOCAL_LINK = re.compile(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)')


def prose(page):
    return CODE_BLOCK.sub("", page.read_text())


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_no_link_is_dead():
    dead = []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for file, anchor in LOCAL_LINK.findall(prose(page)):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                dead.append(f"{page.name}: {file}#{anchor}")

    assert dead == []


def test_the_readme_leads_to_every_page():
    linked = {ROOT / file for file, _anchor in LOCAL_LINK.findall(prose(ROOT / "README.md"))}

    assert set(ROOT.glob("docs/*.md")) <= linked
