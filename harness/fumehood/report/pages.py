"""What the report and the review page share: one file each, that escapes all text and loads nothing."""

import base64
import hashlib
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from fumehood.terminal import printable


def page_template(package: str, name: str) -> Template:
    """The package's page/NAME.html, given its `style`, its `script` and a `policy` that allows no other."""
    own = files(package) / "page"
    script = (own / f"{name}.js").read_text("utf-8")
    sheets = [files("fumehood.report") / "page" / "base.css", own / f"{name}.css"]
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    environment = Environment(
        loader=PackageLoader(package, "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.globals.update(
        style=Markup("\n".join(sheet.read_text("utf-8") for sheet in sheets)),
        script=Markup(script),
        policy=(
            "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; "
            f"form-action 'none'; script-src 'sha256-{script_hash}'"
        ),
    )
    return environment.get_template(f"{name}.html")
