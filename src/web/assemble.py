"""assemble.py OUTPUT MODULE SHELL [CATALOGUE.mo…]: joins the parts of a page into one file that lacks its lecture."""

import base64
import gettext
import gzip
import json
import sys
from pathlib import Path

SCRIPTS = ["dom.js", "controls.js", "picture.js", "page.js"]


def catalogue_element(path: Path, module: bytes) -> str:
    """One line, with only the texts that the module holds. That leaves out the notes of the example lectures."""
    with path.open("rb") as file:
        translations = gettext.GNUTranslations(file)
    texts: dict[str, list[str]] = {}
    for key, text in vars(translations)["_catalog"].items():
        name = key if isinstance(key, str) else key[0]  # the forms of a plural come in order
        if name and name.encode() + b"\0" in module:
            texts.setdefault(name, []).append(text)
    forms = [vars(translations)["plural"](count) for count in range(200)]
    data = json.dumps({"texts": texts, "forms": forms}, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    data = data.replace("<", "\\u003c")
    return f'<script type="application/json" class="catalogue" lang="{path.parent.parent.name}">{data}</script>'


def assemble(module: bytes, shell: Path, catalogues: list[Path]) -> str:
    def read(name: str) -> str:
        return (shell / name).read_text(encoding="utf-8")

    packed = base64.b64encode(gzip.compress(module, mtime=0)).decode()
    scripts = [
        "",
        *(catalogue_element(path, module) for path in catalogues),
        f'<script type="text/plain" id="module">{packed}</script>',
        f'<script type="text/plain" id="worker">\n{read("worker.js")}</script>',
        f'<script>\n{"".join(map(read, SCRIPTS))}</script>',
    ]
    page = read("page.html").replace("<!-- style -->", f'<style>\n{read("page.css")}</style>')
    return page.replace("<!-- scripts -->", "\n".join(scripts))


if __name__ == "__main__":
    output, module_path, shell_path, *catalogue_paths = map(Path, sys.argv[1:])
    output.write_text(assemble(module_path.read_bytes(), shell_path, catalogue_paths), encoding="utf-8")
