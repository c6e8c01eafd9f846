"""What a push service and a browser do with a message, written from RFC 8291 and RFC 8292."""

import base64
import json
import os
import re
import time
from uuid import uuid4

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

CURVE = ec.SECP256R1()


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def check_token(posted, service, site_key):
    """As the service does. Returns the claims."""
    token, key = re.fullmatch(r"vapid t=(.+),\s*k=(.+)", posted.headers["authorization"]).groups()
    head, claims, signature = token.split(".")
    r, s = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
    signer = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(site_key))
    signer.verify(encode_dss_signature(r, s), f"{head}.{claims}".encode(), ec.ECDSA(SHA256()))
    claims = json.loads(decoded(claims))
    assert (key, json.loads(decoded(head))["alg"], claims["aud"]) == (site_key, "ES256", service)
    assert 0 < claims["exp"] - time.time() <= 24 * 3600
    assert re.fullmatch(r"(https://|mailto:).+", claims["sub"])
    assert posted.headers["content-encoding"] == "aes128gcm"
    assert posted.headers["ttl"].isdigit()
    assert re.fullmatch(r"[\w-]{1,32}", posted.headers["topic"])
    assert len(posted.body) <= 4096
    return claims


class Browser:
    def __init__(self, service):
        self.service, self.path = service, f"/push/{uuid4().hex}"
        self._key, self._auth = ec.generate_private_key(CURVE), os.urandom(16)
        point = Encoding.X962, PublicFormat.UncompressedPoint
        self._public = self._key.public_key().public_bytes(*point)
        keys = {"p256dh": encoded(self._public), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": service + self.path, "expirationTime": None, "keys": keys}

    def messages(self, receiver, site_key):
        own = [posted for posted in receiver.posts if posted.path == self.path]
        assert all(check_token(posted, self.service, site_key) for posted in own)
        return [self._decrypt(posted.body) for posted in own]

    def _decrypt(self, body):
        salt, theirs, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        sender = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, theirs)
        shared = self._key.exchange(ec.ECDH(), sender)
        context = b"WebPush: info\0" + self._public + theirs
        secret = HKDF(SHA256(), 32, self._auth, context).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded[-1] == 2
        return json.loads(padded[:-1])
