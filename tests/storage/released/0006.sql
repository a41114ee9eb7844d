BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE deliveries (
	"key" TEXT NOT NULL, 
	taken_at INTEGER NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE pages (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	added_in INTEGER NOT NULL, 
	retired_in INTEGER, 
	retired_at INTEGER, 
	slug TEXT NOT NULL, 
	source TEXT NOT NULL, 
	path TEXT NOT NULL, 
	stamp TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	language TEXT NOT NULL, 
	parsed TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	text TEXT NOT NULL, 
	verification TEXT
);
INSERT INTO "pages" VALUES(1,2,NULL,NULL,'disk','/srv/runbooks','disk.en.md','158:1798589384994267055:1798589384994267055:2384229;-','c3fc868889bb842bfcf18520e904e565','en','{"slug":"disk","language":"en","title":"The checkpoint volume is full","tags":["storage"],"environment":{"framework":null,"framework_version":null,"hardware":[],"python":null,"os":null,"mode":null},"affects":null,"source":null,"credit":null,"parts":[{"heading":"Error","level":2,"anchor":"error","kind":"error","markdown":"`OSError: The checkpoint volume has no free inodes left.`"},{"heading":"Fix","level":2,"anchor":"fix","kind":"fix","markdown":"Delete old checkpoints."}],"layout":["The checkpoint volume is full",[],[]],"errors":[{"type":"OSError","message":"The checkpoint volume has no free inodes left.","standing":"main","subjects":{},"anchor":"error","is_main_wrapper":false}],"codes":{},"requires":[],"scripts":{"repros":[],"fixes":[]},"verifications":[],"any_subject":false,"pack":null}','{"title":"checkpoint volum full ~checkpoint","text":"checkpoint volum full storag error oserror os error checkpoint volum no free inod left fix delet old checkpoint ~checkpoint ~storag ~error ~checkpoint ~solv ~delet ~checkpoint","errors":"eheekpolnt volum no free lnod left","facets":[["error_type","OSError"],["tag","storage"],["language","en"]]}','---
tags: [storage]
---
# The checkpoint volume is full

## Error

`OSError: The checkpoint volume has no free inodes left.`

## Fix

Delete old checkpoints.
',NULL);
INSERT INTO "pages" VALUES(2,2,NULL,NULL,'disk','/srv/runbooks','disk.zh.md','64:1798589384994691072:1798589384994691072:2384245;-','1eb71b7dfc461398c002c64584271b4c','zh','{"slug":"disk","language":"zh","title":"检查点卷已满","tags":[],"environment":{"framework":null,"framework_version":null,"hardware":[],"python":null,"os":null,"mode":null},"affects":null,"source":null,"credit":null,"parts":[{"heading":"解决方法","level":2,"anchor":"fix","kind":"fix","markdown":"删除旧的检查点。"}],"layout":["检查点卷已满",[],[]],"errors":[],"codes":{},"requires":[],"scripts":{"repros":[],"fixes":[]},"verifications":[],"any_subject":false,"pack":null}','{"title":"检查 查点 点卷 卷已 已满 卷 已 满 ~check ~checkpoint","text":"检查 查点 点卷 卷已 已满 卷 已 满 解决 决方 方法 删除 除旧 旧的 的检 检查 查点 旧 ~check ~checkpoint ~solv ~solut ~method ~delet ~check ~checkpoint","errors":"","facets":[["language","zh"]]}','# 检查点卷已满

## 解决方法

删除旧的检查点。
',NULL);
INSERT INTO "pages" VALUES(3,2,NULL,NULL,'tape','/srv/runbooks','tape.md','64:1798589384994780588:1798589384994780588:2384261;-','31f58a619e662c1facc80b24ab0c43ef','en','{"slug":"tape","language":"en","title":"The tape robot stalls","tags":[],"environment":{"framework":null,"framework_version":null,"hardware":[],"python":null,"os":null,"mode":null},"affects":null,"source":null,"credit":null,"parts":[],"layout":["The tape robot stalls",[],[]],"errors":[],"codes":{},"requires":[],"scripts":{"repros":[],"fixes":[]},"verifications":[],"any_subject":false,"pack":null}','{"title":"tape robot stall ~hang","text":"tape robot stall ~hang","errors":"","facets":[["language","en"]]}','---
draft: true
owner: Storage team
---
# The tape robot stalls
',NULL);
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	expires_at INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE spellings (
	word TEXT NOT NULL, 
	PRIMARY KEY (word)
);
INSERT INTO "spellings" VALUES('checkpoint');
INSERT INTO "spellings" VALUES('tape');
INSERT INTO "spellings" VALUES('oserror');
INSERT INTO "spellings" VALUES('删除');
INSERT INTO "spellings" VALUES('方法');
INSERT INTO "spellings" VALUES('robot');
INSERT INTO "spellings" VALUES('检查');
INSERT INTO "spellings" VALUES('checkpoints');
INSERT INTO "spellings" VALUES('volume');
INSERT INTO "spellings" VALUES('storage');
INSERT INTO "spellings" VALUES('inodes');
INSERT INTO "spellings" VALUES('查点');
INSERT INTO "spellings" VALUES('full');
INSERT INTO "spellings" VALUES('error');
INSERT INTO "spellings" VALUES('free');
INSERT INTO "spellings" VALUES('解决');
INSERT INTO "spellings" VALUES('检查点');
INSERT INTO "spellings" VALUES('left');
INSERT INTO "spellings" VALUES('delete');
INSERT INTO "spellings" VALUES('stalls');
CREATE TABLE state (
	library_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	purged_through INTEGER NOT NULL, 
	reader_version TEXT NOT NULL, 
	PRIMARY KEY (library_id)
);
INSERT INTO "state" VALUES('f93578c00f014a34ba361ee40446b770',2,0,'4a1458e7302b091b');
CREATE TABLE tallies (
	day DATE NOT NULL, 
	verdict TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	PRIMARY KEY (day, verdict)
);
INSERT INTO "tallies" VALUES('2026-12-30','none',1);
CREATE TABLE unanswered (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	state TEXT NOT NULL, 
	message TEXT NOT NULL, 
	type TEXT, 
	verdict TEXT, 
	environments JSON NOT NULL, 
	count INTEGER NOT NULL, 
	first_seen INTEGER NOT NULL, 
	last_seen INTEGER NOT NULL, 
	asked_in INTEGER NOT NULL, 
	answered_by TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "unanswered" VALUES('7efde8ccd434538a','search','open','quokka',NULL,NULL,'[]',1,1798589386,1798589386,0,NULL);
INSERT INTO "unanswered" VALUES('8599c29daf2ef666','error','open','''gizmo''','KeyError','none','[{"environment": {"python": "3.9", "os": "Linux"}, "count": 1}]',1,1798589386,1798589386,0,NULL);
CREATE TABLE vectors (
	"key" BLOB NOT NULL, 
	unused_since INTEGER, 
	vector BLOB NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE votes (
	slug TEXT NOT NULL, 
	error_id TEXT NOT NULL, 
	reader TEXT NOT NULL, 
	helpful BOOLEAN NOT NULL, 
	error TEXT, 
	cast_at INTEGER NOT NULL, 
	PRIMARY KEY (slug, error_id, reader)
);
INSERT INTO "votes" VALUES('disk','8599c29daf2ef666','cdb07b24d6b3',0,'KeyError: ''gizmo''',1798589386);
CREATE INDEX pages_by_slug ON pages (slug, retired_in, added_in);
CREATE INDEX pages_by_file ON pages (source, path);
CREATE INDEX pages_by_addition ON pages (added_in);
CREATE INDEX pages_by_retirement ON pages (retired_at);
CREATE INDEX votes_by_time ON votes (cast_at);
CREATE INDEX ix_deliveries_taken_at ON deliveries (taken_at);
CREATE INDEX ix_sessions_expires_at ON sessions (expires_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('pages',3);
COMMIT;
