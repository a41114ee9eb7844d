"""Texts for the tests of the editor's articles."""

ERROR = "QuotaError: scratch volume lease expired before the checkpoint was flushed"
PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)


def article(title="The scratch lease expires", fix="Renew the lease with `leasectl renew`.", error=ERROR):
    return f"# {title}\n\n## Error\n\n```text\n{error}\n```\n\n## Root cause\n\nLeases last a day.\n\n## Fix\n\n{fix}\n"


CHINESE = f"# 临时卷租约过期\n\n## 报错\n\n```text\n{ERROR}\n```\n\n## 解决方法\n\n请先续租，再保存检查点。\n"
