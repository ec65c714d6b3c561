"""Write release/: the site as a zip, the whole game as one HTML file, and the wheel."""

import gzip
from base64 import b64encode
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from hatchling.builders.wheel import WheelBuilder

from tools.build import Site, public_address, write
from tools.paths import ROOT
from tools.site import bundle, page
from tools.site.licences import licence_files
from tools.site.relays import chosen_relays


def site_zip(site: Site) -> bytes:
    output = BytesIO()
    with ZipFile(output, "w", ZIP_DEFLATED) as archive:
        for path, content in sorted(site.files.items()):
            archive.writestr(path, content)
            archive.getinfo(path).external_attr = 0o644 << 16  # A web server must be able to read.
    return output.getvalue()


def one_file(site: Site) -> bytes:
    """The same page, holding its styles, scripts and pictures, and the runtime packed as text."""

    def picture(path: str) -> str:
        return f"data:image/svg+xml;base64,{b64encode(site.files[path]).decode()}"

    pictures = {name: picture(path) for name, path in site.art.items()}
    script = bundle.script("workarounds/one-file.js") + site.files[site.assets["boot"]]
    return page.render(
        files=site.assets | {"icon": picture(site.assets["icon"])},
        build=site.build | {"worker": ""},
        one_file={
            "styles": bundle.styles() + bundle.art_styles(pictures),
            "script": script.decode(),
            "packed": {
                path: b64encode(gzip.compress(site.files[path], mtime=0)).decode()
                for path in site.runtime_paths
            },
            "licences": b"\n\n".join(licence_files().values()).decode(),
        },
    ).encode()


if __name__ == "__main__":
    built = Site(public_address(), chosen_relays())
    release = {"poker-drunkard.zip": site_zip(built), "poker-drunkard.html": one_file(built)}
    write(release, folder := ROOT / "release")
    list(WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"]))
    for file in sorted(folder.iterdir()):
        print(f"Built release/{file.name}: {file.stat().st_size / 1e6:.1f} MB")
