"""From a run to a claim, and from a claim to a certificate that others can check.

The commands start in `drafting.command`, `certifying` and `verification`. The last two share `examination`, which
makes a certificate from a claim and a results file: verifying is making the certificate again.
"""
