"""A self-signed certificate, because browsers give a live camera only to HTTPS pages."""

from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from voice_host import files

_DAY = timedelta(days=1)
# Browsers refuse more than 398 days.
_LIFETIME = 390 * _DAY


def certificate_for(host: str, folder: Path) -> Path:
    """One file with the key and the certificate. It is kept, so that a phone warns about it only once."""
    file = folder / "certificate.pem"
    if not _serves(file, host):
        files.make_folder(folder)
        files.write_whole(file, _made(host), private=True)
    return file


def _serves(file: Path, host: str) -> bool:
    try:
        content = file.read_bytes()
        certificate = x509.load_pem_x509_certificate(content)
        serialization.load_pem_private_key(content, None)
        names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except (OSError, ValueError, TypeError, x509.ExtensionNotFound):
        return False
    fresh = certificate.not_valid_after_utc > datetime.now(UTC) + _DAY
    return fresh and ip_address(host) in names.get_values_for_type(x509.IPAddress)


def _made(host: str) -> bytes:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Voice Host")])
    addresses = map(x509.IPAddress, {ip_address(host), ip_address("127.0.0.1")})
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        # A phone's clock may be behind.
        .not_valid_before(now - _DAY)
        .not_valid_after(now + _LIFETIME)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost"), *addresses]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)
