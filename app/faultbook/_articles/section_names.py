"""Recognises which section a heading names, in English or Chinese, with or without a number."""

import re

from faultbook._base.results.article import SectionKind
from faultbook._text.folding import narrow

NUMBER = r"(?:\d{1,2}(?:\.\d{1,2}){0,3}[.、):]?|\(\d{1,2}\)|\(?[一二三四五六七八九十]{1,3}[、.) ]|[IVX]{1,4}\.|[①-⑳])"

_NAMES: dict[SectionKind, str] = {
    "environment": r"""
        (?:(?:system|software|hardware|test|runtime|my|your)\ )?(?:environment|setup)(?:\ info(?:rmation)?)?
        | system\ info(?:rmation)?
        | (?:系统|运行|软硬件|开发|测试|实验)?环境(?:信息|配置|说明|描述)? | 版本信息""",
    "problem": r"""
        (?:the\ )?(?:problem|issue|bug|fault|error)\ (?:description|statement|summary) | (?:the\ )?(?:problem|issue)
        | symptoms? | observations? | question | description | meaning | phenomenon | what\ happen(?:s|ed)
        | describe\ the\ (?:bug|current\ behaviou?r)
        | (?:问题|故障|异常)(?:现象)?(?:描述|说明|背景)? | (?:报错|错误)(?:描述|现象) | 症状 | 现象(?:描述)?""",
    "repro": r"""
        repro(?:duce|duction|ducer)? | (?:steps|how|code)\ to\ reproduce(?:\ (?:it|the\ issue))? | reproduction\ steps
        | minimal\ (?:example|repro(?:duction)?) | script
        | (?:问题)?(?:复现|重现)(?:问题)?(?:步骤|方法|脚本|代码)?
        | (?:训练|测试|问题|报错)?脚本(?:代码|信息)? | (?:问题|报错|相关)代码""",
    "error": r"""
        (?:the\ )?errors?(?:\ (?:messages?|logs?|output|text|information))? | logs? | traceback | stack\ ?trace
        | (?:报错|错误|异常)(?:信息|日志|文本|内容|提示|输出) | 报错 | 日志(?:信息)?""",
    "root_cause": r"""
        (?:(?:root|possible|probable|potential|likely|common)\ )?(?:causes?|reasons?)(?:\ analysis)?
        | (?:(?:problem|error)\ )?analysis
        | diagnosis | explanation | why(?:\ (?:it|this)\ happens | \ does\ (?:it|this)\ happen)?
        | (?:问题|报错|错误|故障|可能的?|根本|主要|产生)?(?:原因|根因)(?:分析|定位)?
        | (?:问题|报错|错误)?(?:分析|定位|排查)(?:过程|思路)?""",
    "fix": r"""
        (?:the\ |(?:reference|suggested|recommended|possible)\ )?(?:fix(?:es)?|solutions?) | resolutions?
        | mitigations? | work-?arounds? | remed(?:y|ies|iation) | answer | what\ to\ (?:do|try)
        | (?:(?:recommended|suggested|corrective|user)\ )?actions? | recommendations? | (?:resolution|recovery)\ steps
        | (?:how\ (?:to|do\ I|can\ I)|(?:steps\ )?to)\ (?:fix|solve|resolve)(?:\ (?:it|this))?
        | (?:参考|问题|最终|临时|推荐|建议)?(?:解决|处理|处置|修复|规避|应对)(?:方法|方案|方式|措施|办法|步骤|建议|思路)
        | (?:问题|最终|如何|怎么)?解决 | 解答 | 回答 | 答案 | 对策 | 建议""",
    "references": r"""
        references?(?:\ links?)? | see\ also | links | further\ reading
        | 参考(?:文档|资料|文献|(?:实例)?链接)? | 相关(?:链接|文档|资料)""",
}
_ANSWERS = ("root_cause", "fix")
_KIND = re.compile("|".join(f"(?P<{kind}>{names})" for kind, names in _NAMES.items()), re.VERBOSE | re.IGNORECASE)
_LEADING_NUMBER = re.compile(rf"^{NUMBER}\s*")
_DECORATION = re.compile(r"\([^()]*\)\W*$|\{#[^{}]*\}|<[^<>]*>|^\W+|\W+$")
_ONE_OF_SEVERAL = re.compile(r"(?i) ?#?(?:\d{1,2}|[一二三四五六七八九十]|(?<= )[a-e])$")
_JOINER = re.compile(r"(?i) and | ?[&/] ?|[与及和]")


def kind_of(heading: str) -> SectionKind | None:
    if len(heading) > 120:
        return None
    name = _LEADING_NUMBER.sub("", narrow(heading).strip(" *_#[]"))
    name = _DECORATION.sub("", name).strip()
    if (unnumbered := _ONE_OF_SEVERAL.sub("", name)) != name and (kind := _kind(unnumbered)) in _ANSWERS:
        return kind
    return _kind(name)


def kind_of_heading(heading: str) -> SectionKind | None:
    """Also knows a heading that goes on to say which cause or fix it is, as `Cause 2: The clock is wrong` does."""
    name = re.split("[:：]| [-–—] ", heading[:200], maxsplit=1)[0]
    return kind_of(heading) or (kind if name != heading and (kind := kind_of(name)) in _ANSWERS else None)


def is_one_of_several(heading: str) -> bool:
    """Tells whether a heading numbers a cause or a fix, or says which it is."""
    return kind_of_heading(heading) in _ANSWERS and not (kind_of(heading) and not _ONE_OF_SEVERAL.search(heading))


def _kind(name: str) -> SectionKind | None:
    # "Cause and fix" is filed under its last name: a reader looks for the fix.
    kinds = [_KIND.fullmatch(part.strip()) for part in _JOINER.split(name)]
    last = kinds[-1] if all(kinds) else None
    return next((kind for kind in _NAMES if last[kind]), None) if last else None
