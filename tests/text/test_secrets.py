import pytest

from faultbook._text.redaction.known_secrets import find_secrets
from faultbook._text.redaction.redact import redact

# Made up, and put together here so that no scanner takes this file for a leak.
RANDOM = "q7Zp2LmX9vB4" + "kT1wR8yN3cH6dJ5s"
KEY = "-----BEGIN RSA " + f"PRIVATE KEY-----\n{RANDOM}\n{RANDOM}"

SECRETS = [
    *(("got {} here", prefix + RANDOM) for prefix in ("hf_", "ghp_", "sk-", "sk-proj-", "xoxb-", "xapp-", "glpat-")),
    ("令牌{}无效", "hf_" + RANDOM),
    ("id {}", "AKIA" + RANDOM.upper()[:16]),
    ("jwt {}", f"eyJ{RANDOM}.{RANDOM}.{RANDOM}"),
    ("{}\nnext", KEY + "\n-----END RSA PRIVATE KEY-----"),
    ("{}\ncut short", KEY),
    ("Authorization: Bearer {}", RANDOM),
    ("{{'Authorization': 'Basic {}'}}", "dXNlcjpwYXNz"),
    ("password={}", "letmein"),
    ("DB_PASSWORD: {}", "hunter2!"),
    ('{{"password": "{}"}}', "two words"),
    (r"{{\"api_key\": \"{}\"}}", "abc123def"),
    ("os.environ['HF_TOKEN'] = '{}'", "abc123def"),
    ("login(ak={}, region=1)", "ABC123DEF"),
    ("run --access-token {} --fast", "abc123def"),
    ("密码：{}，请重试", "Abc@1234"),
    ("postgres://bob:{}@db/x", "p@ss1"),
    ("/f?X-Amz-Signature={}&a=1", "0a1b2c3d"),
    ("/f?token={}&a=1", "0a1b2c3d"),
    ("curl -u bob:{} url", "hunter2"),
    ("Command '['docker', 'login', '--password', '{}']' returned 1", "Tr0ub4dor3"),
    ("['run', '--api-key', '{}', '--fast']", "k9s8d7f6g5h4"),
    ("mysql -uroot -p{} runs", "S3cretPw9"),
    ("get(url, auth=('bob', '{}'))", "Tr0ub4dor3"),
    ("{{'Cookie': '{}'}}", "sid=k2j3h4g5f6; theme=dark"),
    ("my password is {}", "Hunter2024!"),
]
NO_SECRETS = [
    "token=<token> password=xxx api_key=$KEY secret=${SECRET} password='***' api_key='YOUR_API_KEY'",
    "pad_token=<pad> eos_token_id=2 unk_token='[UNK]' eos_token='endoftext1' max_tokens=100000 token=151643",
    "token = tokenizer.decode(ids); password = getpass(); token=self.token; password=None",
    "Unexpected token: identifier. Invalid password: please retry. Basic authentication failed",
    "hf_hub_download sk-learn-compatible-estimators mask=abc123def task: abc123def",
]
HARMLESS = [
    "pad_token=<pad> eos_token_id=2 unk_token='[UNK]' max_tokens=100000 KeyError: 'lr', key 'lr' is not in struct",
    "Insufficient nvidia.com/gpu, libgomp.so.1: float16 cv2 cuda:0 x86_64 No module named 'pyodbc4x', no -lcuda",
    "mindspore.ops.nn train.py run.sh libfoo.so.1.2.3.4 scipy.io self.net No module named 'foo.io'",
    "version 8.0.0.1, cudnn==8.9.2.26, 2.7.0rc1, EZ9999, E40021, ret:507018, cuda:10, kernel.cc:1234] 12:30:45",
    "x[::2] x[1::2] x[:, ::-1] std::bad_alloc Add::Face a @ b",
    "Conv2DBackpropFilter aclnnFlashAttentionScoreV2GetWorkspaceSize CUDNN_STATUS_INTERNAL_ERROR",
    "_ZN3c104cuda9SetDeviceEi",
    "mindspore-2.7.0-cp311-cp311-linux_x86_64.whl Qwen2-VL-72B-Instruct-GPTQ-Int4 Default/Conv2D-op123",
    "cannot reshape to (64, 128), and the password is wrong",
    "copy from host to device failed on node 3, host memory is full",
]
PERSONAL = {
    "CREATE USER bob IDENTIFIED BY 'PurpleRain'": "CREATE USER <user> IDENTIFIED BY '<secret>'",
    "'WinterIsComing' is not a valid password": "'<secret>' is not a valid password",
    "OTP 482913 rejected for scott/TigerPaws@orcl": "OTP <secret> rejected for <user>@<host>",
    f"bad id {RANDOM}": "bad id <secret>",
    "sum " + "0a1b2c3d" * 4: "sum <secret>",
    "ask a.b+c@example.org.": "ask <email>.",
    "连接192.0.2.7:8080失败": "连接<ip>:8080失败",
    "[2001:db8::1]:80 and fe80::1%eth0": "[<ip>]:80 and <ip>",
    "https://bob:hunter2@git.example.org/a": "https://<user>:<secret>@<host>/a",
    "tcp://trainer:29500 or trainer:29500": "tcp://<host>:29500 or <host>:29500",
    "ssh bob@trainer bob@192.0.2.7": "ssh <user>@<host> <user>@<ip>",
    "Pool(host='trainer', port=443)": "Pool(host='<host>', port=443)",
    "db.team.svc.cluster.local and example.com.": "<host> and <host>.",
    "srun: error: gpu-17: task 3: Exited": "srun: error: <host>: task 3: Exited",
    "*** JOB 12 ON gpu-17 CANCELLED AT": "*** JOB 12 ON <host> CANCELLED AT",
    "connect to [gpu-17]:29500, or to (saturn, 29500)": "connect to [<host>]:29500, or to (<host>, 29500)",
    "Failed to resolve 'mlflow', server at \"pg\"": "Failed to resolve '<host>', server at \"<host>\"",
    "denied for user 'bob'@'bastion'": "denied for user '<user>'@'<host>'",
    "died on node gpu-17, then on host saturn": "died on node <host>, then on host <host>",
    "/home/bob/a.py /Users/bob /data/home/张三/b": "/home/<user>/a.py /Users/<user> /data/home/<user>/b",
    r"C:\Users\Bob Lee\a.py 'C:\\Users\\bob\\a'": r"C:\Users\<user>\a.py 'C:\\Users\\<user>\\a'",
}


@pytest.mark.parametrize(("template", "value"), SECRETS)
def test_a_secret_is_found_and_replaced(template, value):
    text = template.format(value)
    assert [text[secret.start : secret.end] for secret in find_secrets(text)] == [value]
    assert value not in redact(text)


@pytest.mark.parametrize("text", [*NO_SECRETS, *HARMLESS])
def test_check_raises_no_false_alarm(text):
    assert find_secrets(text) == []


@pytest.mark.parametrize("text", HARMLESS)
def test_what_identifies_an_error_stays(text):
    assert redact(text) == text


@pytest.mark.parametrize(("text", "redacted"), PERSONAL.items())
def test_people_and_machines_are_replaced(text, redacted):
    assert redact(text) == redacted


@pytest.mark.parametrize("text", [*PERSONAL, *(template.format(value) for template, value in SECRETS)])
def test_redacting_twice_changes_nothing(text):
    assert redact(redact(text)) == redact(text)
