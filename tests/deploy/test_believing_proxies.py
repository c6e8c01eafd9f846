import pytest

from yaniv_api.site.server.proxies import Proxies

CLIENT, FORGED, CDN = "198.51.100.7", "192.0.2.1", "203.0.113.9"


def believed(trusted, peer, hops, scheme="https"):
    environ = {"REMOTE_ADDR": peer, "wsgi.url_scheme": "http"}
    headers = {"HTTP_X_FORWARDED_FOR": hops, "HTTP_X_FORWARDED_PROTO": scheme}
    return tuple((environ | Proxies(trusted.split()).vouch_for(environ | headers)).values())


@pytest.mark.parametrize(
    ("trusted", "peer", "hops", "client"),
    [
        ("private", "127.0.0.1", CLIENT, CLIENT),
        ("private", "::ffff:172.18.0.2", f"{FORGED}, {CLIENT}, 10.0.0.3", CLIENT),
        ("private", "100.64.0.2", f"10.0.0.1,{CLIENT}:4711", CLIENT),
        ("private", "fdaa::2", "[2001:db8::7]:4711", "2001:db8::7"),
        ("private", "10.0.0.2", "192.168.1.20", "192.168.1.20"),
        ("private", "10.0.0.2", f"{FORGED}, unknown", "10.0.0.2"),
        ("private", "10.0.0.2", "", "10.0.0.2"),
        ("private", "10.0.0.2", "2001:db8::7%a line of the log", "2001:db8::7"),
        ("*", CDN, f"{FORGED}, {CLIENT}", CLIENT),
        ("private 203.0.113.0/24", "10.0.0.2", f"{FORGED}, {CLIENT}, {CDN}", CLIENT),
        ("127.0.0.1", "127.0.0.1", f"{FORGED}, 192.168.1.20", "192.168.1.20"),
    ],
)
def test_the_client_is_the_last_address_that_is_no_proxy(trusted, peer, hops, client):
    assert believed(trusted, peer, hops) == (client, "https")


@pytest.mark.parametrize(
    ("trusted", "peer"), [("private", CLIENT), ("none", "127.0.0.1"), ("127.0.0.1", "10.0.0.2")]
)
def test_no_other_peer_is_believed(trusted, peer):
    assert believed(trusted, peer, FORGED) == (peer, "http")


@pytest.mark.parametrize(("said", "scheme"), [("HTTPS, http", "https"), ("ftp", "http")])
def test_the_scheme_is_that_of_the_first_hop(said, scheme):
    assert believed("private", "10.0.0.2", CLIENT, said) == (CLIENT, scheme)
