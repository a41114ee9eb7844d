"""Texts for the tests of the browser's editor."""

from written import ERROR, article

SECRET = "hf_" + "Zq3" * 10
OTHER_WORDING = "QuotaError: the lease on the scratch volume ran out while a checkpoint was being written"
FOLDER = {"lease.md": article()}
CHAT = f"""Ann Oak  10:02 AM
My job dies every night:
{ERROR}

Bo Lind  10:05 AM
Run `leasectl renew` before you start the job.

Ann Oak  10:20 AM
That fixed it, thanks!
"""
