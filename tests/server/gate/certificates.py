import trustme


def self_signed(folder):
    """One PEM file for 127.0.0.1: the server's key and certificate, and who vouches for it."""
    authority, path = trustme.CA(), folder / "tutor.pem"
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(path)
    authority.cert_pem.write_to_path(path, append=True)
    return path
