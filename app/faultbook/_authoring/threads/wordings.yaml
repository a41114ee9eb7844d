# How people word things in a thread. Each line is a regular expression, in which case does not count.
# A line in English matches whole words only.

# ---- What the reporter says of a fix

worked: |
  (fixed|solved|resolved|fixes|solves|resolves|cured) (it|this|that|everything|things|(the|my|this|that|our)( \S+){0,2} (issue|problem|error|bug|crash|hang))
  (is|was|been|got|it'?s|that'?s|now|issue|problem|all|have|i|i've|we) (now |finally )?(fixed|solved|resolved|sorted)
  (fixed|solved|resolved) (now|by|with|after|via|using)|^\W*(fixed|solved|resolved|works|worked|working)\W*$
  (it|that|this|which|everything|all|fix|solution|suggestion|workaround|one)( \w+ly| also| now| all)? (works|worked|helped)
  (works|worked|working|runs|running|trains|training|builds|passes|loads) (now|again|fine now|great|perfectly|like a charm|for (me|us))
  (it'?s|is|are|now|got it) (now )?working|(does|did|seems to) work|^\W*(works|worked)|(worked|helped)\W*$
  did the (trick|job)|that (did|was) it|that was the (problem|issue|cause)|all good|good now|no more errors?|(able|managed) to (fix|solve|resolve)
  (error|problem|issue|crash|warning|it)('s| is| has| was)? (now )?(gone|went away|goes away|disappear(ed|s))
  (found|here'?s|here is) (the|a|my) (fix|solution|workaround)|figured (it|this) out|the (fix|solution) (is|was)|^the solution|^\W*(never ?mind|nvm|solution(?=:)|fix(?=:))
  解决了|已解决|已经解决|解决啦|(问题|成功|完美|顺利|后)解决|可以了|可以啦|(?<![备置装写改])好了|好啦|行了(?![一-龥])|搞定|成功了|跑通了|跑起来了
  ^解决(方案|方法|办法)[:：是]|能跑了|正常了|没问题了|不报错了|没有?报错了|不再报错|管用|有效|好使|生效了|ok了|恢复正常|(可以|能)(正常)?(运行|训练|跑|用|启动)了

failed: |
  (did|does|do|is|was|has|have|wo|ca|could)(n'?t| ?not)( \w+ly| seem to| been| yet| get it to)? (work|help|fix|solve|resolve|change|do it|do the trick|make a)\w*
  not( yet)? (working|fixed|solved|resolved)|never worked|(nothing|neither|none)( of \w+)? (work|help|change|fix)\w*
  no (luck|change|difference|effect|dice|joy|avail)|(tried|did) (that|this|it) already|already tried|nope
  still (the same|get|got|see|hav|fail|crash|hang|happen|there|occur|broken|not|no|throw|error|die|stuck|persist|does|the|an?|oom|show|rais|exist|present|fac|can)\w*
  same (error|issue|problem|result|thing|crash|traceback)(?! is gone)|(error|issue|problem) (persists|remains)
  (it'?s|is|came|comes|are) back|spoke too soon|scratch that|take (that|it) back|reopen(ing|ed)?|false alarm
  (fail|crash|happen|die|broke|hang|hung|occur|appear|error|oom)\w*( \w+){0,2} again
  (but|then|and)( it| now| then){0,2} (fails|failed|crashes|crashed|dies|died|hangs|breaks|broke)
  不行|没用(?![过到])|没有用(?![过到])|不管用|不好使|无效|没有?效果|不起作用|不生效|不可以|[没未]有?能?解决|解决不了|无法解决|没搞定|没好|没成功
  (还是|仍然|依然|依旧|仍旧|照样)(会|有)?(报|不|没|一样|同样|出|失败|这|那|存在|无法|卡|挂|崩|oom)|同样的(错|报错|问题)|一样的(错|报错|问题)
  又(报|出现|挂|崩|不|失败|复现|卡|来了|oom)|高兴得?太?早了|试过了

# A clause that only supposes, or that tells of another time or place, neither confirms nor denies.
supposing: |
  if|whether|unless|hope(fully)?|should|would|might|maybe|will|\w+'ll|going to|let me|not sure|wonder(ing)?|until|how
  used to|(worked|works|working)( fine| well)? (before|yesterday|earlier|previously|last|locally|only|on (cpu|my|another|a|the other))|only works
  如果|是否|能否|希望|应该|可能|也许|要是|试试|试一下|看看|怎么|如何|能不能|有没有|之前|以前|昨天

condition: |
  if|in case
  如果|要是

# The fault went, but no reply is why.
by_itself: |
  (by|on) (itself|its own)|(fixed|resolved|solved) itself|no idea (why|what|how)|(don'?t|do not) know (why|what|how)|not sure (why|what)|somehow|magically
  without (chang|do)ing anything|(changed|did) nothing|(didn'?t|did not) (change|do) anything
  自己(就|又)?好了|莫名其妙|不知道?(为什么|为啥|怎么)|什么都没|啥也没|突然(就|又)?(好|可以)

# It was a reply above that worked.
crediting: |
  (that|this)('s| one| \w+ly| has)? (fixed|solved|resolved|fixes|solves|worked|works|did|was it|was the \w+|helped)|you('re| are| were) right|as (you )?(said|suggested|advised)
  (your|that|this|the above) (suggestion|advice|fix|solution|workaround|command|method|tip|answer|idea|instructions?)
  按照?[你您]|[你您]的(方法|办法|建议|方案)|[你您]说的|这个(方法|办法)

thanking: |
  thanks?|thx|ty|cheers|great|perfect|got it|i see|makes sense|ok(ay)?|closing
  谢|好的|明白|收到|了解

# The reporter found it alone, so a reply above is not what worked.
on_my_own: |
  never ?mind|nvm|myself|my (bad|mistake|fault)|turn(s|ed) out|figured (it|this) out|found (it|the (cause|problem|issue|reason))
  instead|ended up|in the end|actually|another way|unrelated
  我?自己(解决|搞定|找到)|原来是|最后|最终|发现是|找到(原因|问题)了

# ---- What a reply holds

# What to do. A verb counts where an order can begin, so that "the run" and "an update" are no advice.
advice: |
  (^\W*|[,:;>] *|@\S{1,40}( \w{1,20})? |(please|just|simply|to|can|could|should|must|and|then|or|so|you|first|also|maybe|always|i'd|not|don't) )(try|use|set|add|run|pass|change|switch|remove|delete|replace|put|move|mount|call|export|edit|check ?out|make|ensure|(re|un)?install|(up|down)grade|update|(dis|en)able|(in|de)crease|reduce|lower|pin|bump|raise|clear|rename|wrap|cast|convert|specify|(re)?build|(re)?compile|revert|roll|restart|reboot|(un)?comment|turn|kill|unset|pull|drop|give|apply|load|source|copy|create|avoid|modify|download|stop|keep|go|open|import|define|limit|request|log ?in|rm|chmod|chown|ulimit|mkdir|git)
  (needs?|has|have) to|you('ll)? need|(must|should) be(?! (fine|ok))|requires|works? now in
  (fixed|resolved|solved|addressed)( now)? (in|on)|(recommend|suggest)(?! (that|this|it)\W*$)|fixes this|solves (this|the)|(pushed|merged|released) a fix
  试试|试一?下|尝试|需要|建议|即可|就行|就好|已修复|修复了|使用|执行|指定|用.{1,30}(代替|替代)

# What was done, which is advice as well.
action: |
  ((re|un)?install|(up|down)grad|updat|(dis|en)abl|(in|de)creas|reduc|lower|us|sett|add|pass|chang|switch|remov|delet|replac|mov|mount|call|export|edit|pinn|bump|rais|clear|renam|wrapp|cast|convert|specify|rebuild|recompil|revert|roll|restart|reboot|comment|turn|kill|unsett|modify|modifi|download|copy|copi|creat|dropp)(ing|ed)
  had to|needed to|forg[eo]t to|(i|and) (just |also |then )?(set|put|rebuilt|use|change|install|add|remove|update|upgrade|downgrade)|(fix|solution|workaround)( is| was)? to
  (fixed|resolved|solved)( it| this)? (by|with|via)
  改[成为用一下小大到了]|修改|更改|换[成为用个一到了]|更换|替换|设置|设[成为]|加[上个一入大了到]|添加|增[加大]|减[小少]|调[大小低高整成到]|降[低级到]|升级|升到|更新
  安装|重装|装[一个上了]|卸载|删[除掉了]|去掉|注释|关[闭掉]|开启|打开|重启|重新|回退|挂载|清[理除空]|转[成为]|即可|下载

# A question that is advice all the same.
proposing: |
  (have|did) you tr(y|ied)|(can|could|would) you( please)? (try|set|add|use|upgrade|downgrade|update|install|reinstall)|(how|what) about|why not|^\W*(maybe )?try
  试试|试过|试一?下|要不

asking: |
  (please|pls|can you|could you|would you)( \w+)? (let (me|us) know(?! if| whether)|share|post|paste|provide|send|attach|show|give|tell|open|fill|include|describe|confirm|elaborate)
  (need|needs) (more|a|the|some) (info|information|details?|repro\w*|logs?)|(can'?t|cannot|unable to|could not|couldn'?t) reproduce
  ^\W*(what|which|where|how|why|does|did|is there|are you|do you|any|anyone)(?! (worked|fixed|solved|helped|i did|the trick))
  (贴|发|提供|上传|给)(一?下|个|出)|请提供|请问|无法复现|复现不了|[吗呢么][。！!]?$|什么版本|哪个版本|多少

me_too: |
  same (here|issue|problem|error|for me|thing)|me too|(also|too) (have|having|get|getting|see|seeing|hit|facing)|any (updates?|news|progress)|^\W*bump\W*$|i (also )?tried
  (?<![^\s])[+＋]1(?![^\s,.!，。])
  我也(是|遇到|碰到|有|一样)|同问|同样的问题|同样遇到|一样的问题|蹲

# Says nothing of what to do.
filler: |
  (i|we)('ll| will| am going to|'m going to| should| need to| plan to)|will try|let me|looking into|(take|taking|have) a look|working on (it|this|a fix)
  feel free|let (me|us) know|glad|welcome|closing|close this|thanks? (you )?for|(prs?|contributions?) (are )?welcome|sorry|try again
  我[们来]?(看看|看一?下|查一?下|试试|试一?下)|稍等|不客气|感谢反馈|关闭(此|该|这个)? ?(issue|问题)|重新打开|后续会

# A whole sentence that a fix does without.
courtesy: |
  (hi|hello|hey)( @?[\w-]{1,40})?|(many )?(thanks?|thx|cheers)( you)?( (so|very) much| a lot| again| guys| all)?( @[\w-]{1,40})?|thanks? (you )?for [^,`]{1,80}|hope (this|that|it) helps|closing( (this|it|now|the issue|this issue))*
  [你您]好|(非常)?(谢谢|感谢|多谢)(大佬|[你您]|反馈)?

hedging: |
  maybe|perhaps|might|not sure|(i|my) guess|no idea|possibly
  可能|也许|不确定|不清楚|估计|猜

cause: |
  because|caused by|due to|(the|root) (cause|reason|culprit)|the (problem|issue) (is|was)(?! (now )?(fixed|solved|resolved|gone))|turn(s|ed) out
  (this|that|it|error) (happens|occurs|means)|(is|are)(n't| not) (compatible|supported)|incompatible
  因为|由于|原因|导致|造成|引起|原来是|发现是|不兼容|不支持|不匹配|这是.{1,30}的问题

# An issue that was closed without being solved.
abandoned: |
  stale|inactiv(e|ity)|no (recent |further )?(activity|response|reply)|lack of (activity|response|information)|duplicate|won'?t ?fix|not planned
  长时间[未没无]|长期[未没无]|超时关闭|重复

# Labels of issues that are no fault.
wish: |
  enhancement|feature|proposal|rfc|roadmap

# Words that do not tell which reply is meant.
common_words: |
  the|and|that|this|you|your|for|with|was|but|not|now|thanks?|have|can|try|error|issue|problem|much|very|all|are|just
  谢谢|感谢|问题|可以|试试|一下

# ---- People

bot: |
  bot|\w+[-_]bot|(slack|stale|dosu|pytorch|pytorchmerge|chat|alert|help|depend?a)bot|(?-i:[A-Za-z]+Bot|APP)|^app/\S+|^(github-actions|stale|codecov|faultbook)$
  机器人|助手

# What stands before a name, and after one.
before_a_name: |
  hi|hey|hello|dear|thanks|thank you|thx|ty|cheers|regards|cc|ping|ask|asked|morning|according to|kudos to|thanks to
after_a_name: |
  said|says|told|suggested|mentioned|thinks

# What stands there too, and is no name.
no_names: |
  all|everyone|folks|guys|team|there|here|channel|again|for|so|the|that|this|it|its|he|she|they|we|you|my|someone|error|logs?|docs?|python|pip|docker|google

# Names that are also words of a command or an error. Only a capital letter makes them a name.
word_names: |
  max|min|will|mark|bill|ray|may|grant|chip|page|long|he|an|so|do|ma|lin|pan|sun|yum|helper|admin|user|dev|ops|root|support|team|ci|ml|gpu|infra|data

surnames: |
  [王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕丁沈姚卢姜崔钟谭陆汪范金石廖贾夏韦傅邹孟熊秦邱江尹薛闫雷侯龙史陶黎贺顾毛郝龚邵钱严戴莫孔汤]
before_a_surname: |
  [小老]
after_a_surname: |
  工(?![作具程厂])|老师|哥|姐|总(?![是数共结体线])|博士?|同学|经理

# ---- What is no speaker, though a time or a colon follows it

label: |
  ^(q|a|question|answer)\d*$|^app$|note|tip|hint|warn(ing)?|info|debug|trace|fatal|critical|notice|\w*(error|exception|warning)s?|traceback
  file|line|name|title|type|date|time|status|state|result|output|input|example|step|version|author|source|tags?|summary|details?|expected|actual|usage|command|update[sd]?|edit(ed)?
  start(ed)?|end(ed)?|finished|created|posted|published|modified|epoch|loss|rank\d*|worker\S*|node\S*|server|client|kernel|main|std(out|err)|https?|python|os|cuda|torch|image|id|path|url|medium|message
  at|on|in|by|to|of|the|is|was|it|i|this|that|and|or|from|since|until|around|about|after|before|try|run|use|set|add|then|thanks|ok|yes|no|today|yesterday
  ^[问答注]\d*$|问题|原因|解决|方法|方案|现象|报错|错误|日志|环境|版本|说明|注意|备注|提示|步骤|示例|例如|如下|结果|输出|输入|时间|日期|作者|来源|标题|命令|代码|配置|发[表布]|更新|执行|试试|建议|参考

# What people say to each other, and a log or a manual does not.
conversation: |
  i|i'm|i've|my|me|we|our|you|your|anyone|anybody|someone|thanks|thank|thx|hi|hey|help|try|yep|yeah|nope|same here
  \w{1,30}\?
  [我你您吗呢啊吧哈？]|谢|大佬|请问|请教|求助|有人|试试|试一?下|可以了|好了|不行

# Lines that a chat program puts between the messages.
chat_clutter: |
  \d+ (more )?repl(y|ies)( .{0,60})?|last reply .{1,60}|view (thread|newer replies)|reply|reply in thread|thread|new( messages?)?|\(edited\)|saved for later
  also sen[td] to .{1,60}|replied to a thread:.*|image\.png|has context menu|\d+ \w+ reactions?\.?|.{1,40} (has )?(joined|left) (#\S+|the (channel|chat|group))\.?
  \#[\w-]{1,80}
  \d+ ?条回复|回复|已读|（已编辑）|\[(图片|表情|动画表情|文件)\]|.{1,30}(撤回了一条消息|加入了?群聊)|.{0,40}聊天记录(如下.{0,10})?
