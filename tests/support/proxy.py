"""The nginx configuration that we ship, in front of real nodes, with HTTPS."""

import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.needs import need
from tests.support.waiting import until

SHIPPED = Path(__file__).parents[2] / "deploy/nginx.conf"
_CERTIFICATE = "ssl_certificate cert.pem; ssl_certificate_key key.pem;"
_SELF_SIGNED = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem"


@contextmanager
def running_proxy(folder: Path, port: int, nodes, *, strip_prefix=False):
    nginx = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    need(nginx, "nginx")
    subprocess.run(_SELF_SIGNED.split(), cwd=folder, check=True, capture_output=True)
    site = SHIPPED.read_text(encoding="utf-8")
    for shipped, here in {
        "node1:8000": f"127.0.0.1:{nodes[0].port}",
        "node2:8000": f"127.0.0.1:{nodes[-1].port}",
        "listen 8080;": f"listen 127.0.0.1:{port} ssl; {_CERTIFICATE}",
        "http://twokeys;": "http://twokeys/;" if strip_prefix else "http://twokeys;",
    }.items():
        assert shipped in site
        site = site.replace(shipped, here)
    scratch = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    whole = f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {scratch}\n{site} }}"
    (folder / "nginx.conf").write_text(whole, encoding="utf-8")
    with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "nginx.log"]) as process:
        try:
            until(lambda: process.poll() is not None or _listening(port))
            assert process.poll() is None, (folder / "nginx.log").read_text()
            yield f"https://127.0.0.1:{port}/escape/"
        finally:
            process.terminate()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
