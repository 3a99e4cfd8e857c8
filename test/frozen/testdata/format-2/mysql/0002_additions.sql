-- Version 2 of Pawl's tables, for MySQL and MariaDB. It keeps every row, and it is safe to run again.

-- +goose Up

-- A flow or a step may have several pauses, which their times tell apart. The table has a few rows at most.
ALTER TABLE pawl_pause DROP PRIMARY KEY, ADD PRIMARY KEY (tenant, flow, step, paused_at);

-- Like the first migration's defaults, these let a multi-row upsert leave the columns out. No row is rewritten.
ALTER TABLE pawl_instance ALTER retry_times SET DEFAULT 0, ALTER error_code SET DEFAULT '', ALTER crashes SET DEFAULT 0,
    ALTER has_parts SET DEFAULT FALSE;

-- The engines that could not load an edit, and run on with what they had before.
CREATE TABLE IF NOT EXISTS pawl_reload_failure (
    id         VARCHAR(26) NOT NULL,
    host       VARCHAR(255) NOT NULL,
    message    TEXT NOT NULL,
    failed_at  BIGINT NOT NULL,
    expires_at BIGINT NOT NULL, -- on the database's clock, and put off while the engine runs
    PRIMARY KEY (id)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- The secrets that each hmac or standard-webhooks callback has had, by which a renamed one is recognized.
CREATE TABLE IF NOT EXISTS pawl_sender (
    tenant      VARCHAR(100) NOT NULL,
    callback    VARCHAR(100) NOT NULL,
    secret_hash VARCHAR(64) NOT NULL, -- salted PBKDF2
    sender      VARCHAR(100) NOT NULL, -- the callback's first name
    PRIMARY KEY (tenant, callback, secret_hash)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- Why instances can't move, where only an engine can see it: a lock, a failing write, or code that blocks.
CREATE TABLE IF NOT EXISTS pawl_stall (
    engine_id   VARCHAR(64) NOT NULL,
    instance_id VARCHAR(26) NOT NULL,
    revision    BIGINT NOT NULL, -- the instance's at the time, or 0 for any
    step        VARCHAR(1000) NOT NULL,
    code        VARCHAR(255) NOT NULL,
    message     TEXT NOT NULL,
    since       BIGINT NOT NULL,
    expires_at  BIGINT NOT NULL, -- on the database's clock, and put off while the stall lasts
    PRIMARY KEY (engine_id, instance_id)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- How the engines have divided the limits of each downstream, and how its breaker stands.
CREATE TABLE IF NOT EXISTS pawl_downstream (
    name   VARCHAR(100) NOT NULL,
    ledger LONGTEXT NOT NULL, -- JSON
    PRIMARY KEY (name)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- The jobs that workers have of each downstream, which count against its concurrency after their engine has gone.
CREATE TABLE IF NOT EXISTS pawl_downstream_job (
    instance_id VARCHAR(26) NOT NULL,
    token       BIGINT NOT NULL,
    downstream  VARCHAR(100) NOT NULL,
    engine_id   VARCHAR(64) NOT NULL, -- the one that gave it out
    deadline    BIGINT NOT NULL,
    PRIMARY KEY (instance_id, token),
    KEY pawl_downstream_job_name (downstream, deadline)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- The order in which events, and instances of flows that wait for events, were stored. It needs no clock.
CREATE TABLE IF NOT EXISTS pawl_arrival (
    id  VARCHAR(26) NOT NULL, -- an event or an instance
    seq BIGINT NOT NULL AUTO_INCREMENT,
    PRIMARY KEY (id),
    KEY pawl_arrival_seq (seq)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- Where else an instance is, if it has branches at other steps than its row shows, or parked with other errors.
CREATE TABLE IF NOT EXISTS pawl_place (
    instance_id   VARCHAR(26) NOT NULL,
    serial_no     BIGINT NOT NULL,
    tenant        VARCHAR(100) NOT NULL,
    flow          VARCHAR(100) NOT NULL,
    version       BIGINT NOT NULL,
    shape         VARCHAR(64) NOT NULL,
    status        VARCHAR(16) NOT NULL,
    step          VARCHAR(1000) NOT NULL,
    retry_times   BIGINT NOT NULL,
    error_code    VARCHAR(255) NOT NULL,
    error_message TEXT NOT NULL,
    repeats       BIGINT NOT NULL, -- 1 if the instance has this step and status with another code too
    updated_at    BIGINT NOT NULL,
    PRIMARY KEY (instance_id, serial_no)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- The last that each long call has said of how far it has come.
CREATE TABLE IF NOT EXISTS pawl_progress (
    instance_id VARCHAR(26) NOT NULL,
    call_key    VARCHAR(26) NOT NULL, -- the call's idempotency key
    attempt     BIGINT NOT NULL,
    reported_at BIGINT NOT NULL,
    progress    TEXT NOT NULL, -- JSON
    PRIMARY KEY (instance_id, call_key)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- Where the next attempt of each long call should begin.
CREATE TABLE IF NOT EXISTS pawl_checkpoint (
    instance_id VARCHAR(26) NOT NULL,
    call_key    VARCHAR(26) NOT NULL, -- the call's idempotency key
    checkpoint  LONGTEXT NOT NULL, -- JSON
    PRIMARY KEY (instance_id, call_key)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- The workers that have lately asked for the jobs of each node. It is only for people to read.
CREATE TABLE IF NOT EXISTS pawl_worker (
    tenant      VARCHAR(100) NOT NULL,
    node        VARCHAR(100) NOT NULL,
    user_name   VARCHAR(255) NOT NULL, -- the name of its token
    worker_name VARCHAR(100) NOT NULL, -- what it calls itself
    seen_at     BIGINT NOT NULL,
    expires_at  BIGINT NOT NULL, -- when it counts as gone
    PRIMARY KEY (tenant, node, user_name, worker_name)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- The older instances that may need rows in pawl_place. `pawl migrate` or the first engine works those out, and
-- empties this table. A state with several branches has two objects side by side.
CREATE TABLE IF NOT EXISTS pawl_unplaced (
    instance_id VARCHAR(26) NOT NULL,
    PRIMARY KEY (instance_id)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;
INSERT IGNORE INTO pawl_unplaced (instance_id)
SELECT id FROM pawl_instance
WHERE status IN ('pending', 'running', 'retrying', 'waiting', 'manual', 'paused') AND state LIKE '%},{%';

-- The values by which instances and callbacks are found. A callback's have names that begin with a colon, and no time.
CREATE TABLE IF NOT EXISTS pawl_index (
    id           VARCHAR(26) NOT NULL, -- an instance or a callback
    name         VARCHAR(100) NOT NULL,
    tenant       VARCHAR(100) NOT NULL,
    match_key    VARCHAR(255) NOT NULL, -- what a search compares
    created_at   BIGINT NOT NULL, -- the instance's
    is_sensitive BOOLEAN NOT NULL,
    shown        TEXT NOT NULL, -- JSON: the value
    PRIMARY KEY (id, name),
    -- Serves searches, newest first.
    KEY pawl_index_match (tenant, match_key, name, created_at, id)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- The data key of each encryption key. Without its row, nothing that a key guards can be read.
CREATE TABLE IF NOT EXISTS pawl_data_key (
    name       VARCHAR(32) NOT NULL, -- every value that it encrypts begins with aes1:NAME:
    in_use     BIGINT NOT NULL, -- 1 while some rows may be encrypted with it
    created_at BIGINT NOT NULL,
    wrapped    TEXT NOT NULL, -- the data key, encrypted with the named key, as base64
    PRIMARY KEY (name)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- What a migration and a change of keys must know of each engine. One that runs on version 1 has no row.
CREATE TABLE IF NOT EXISTS pawl_engine_detail (
    engine_id      VARCHAR(64) NOT NULL,
    schema_version BIGINT NOT NULL, -- the last migration that its program has
    key_name       VARCHAR(32) NOT NULL, -- what it encrypts with, or empty
    PRIMARY KEY (engine_id)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- The events that an instance has sent or taken under another key than its business id, for its erasure.
CREATE TABLE IF NOT EXISTS pawl_event_use (
    instance_id VARCHAR(26) NOT NULL,
    event_id    VARCHAR(26) NOT NULL,
    PRIMARY KEY (instance_id, event_id)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- Who has looked at an instance's sensitive fields, and who has erased it.
CREATE TABLE IF NOT EXISTS pawl_audit (
    instance_id VARCHAR(26) NOT NULL,
    id          VARCHAR(26) NOT NULL,
    tenant      VARCHAR(100) NOT NULL,
    action      VARCHAR(16) NOT NULL, -- revealed or erased
    actor       VARCHAR(255) NOT NULL,
    recorded_at BIGINT NOT NULL,
    reason      TEXT NOT NULL,
    PRIMARY KEY (instance_id, id)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- The people who have signed in through the company's provider, as it last described them.
CREATE TABLE IF NOT EXISTS pawl_person (
    name         VARCHAR(255) NOT NULL,
    issuer       VARCHAR(255) NOT NULL,
    subject      VARCHAR(255) NOT NULL, -- the provider's id for them
    email        VARCHAR(255) NOT NULL,
    group_names  MEDIUMTEXT NOT NULL, -- JSON
    signed_in_at BIGINT NOT NULL,
    PRIMARY KEY (name),
    UNIQUE KEY pawl_person_subject (issuer, subject)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;

-- Who has answered each task, and when. It replaces the lists named done:NAME, whose entries have no time.
CREATE TABLE IF NOT EXISTS pawl_answer (
    task_id     VARCHAR(26) NOT NULL,
    user_name   VARCHAR(255) NOT NULL,
    tenant      VARCHAR(100) NOT NULL,
    answered_at BIGINT NOT NULL,
    PRIMARY KEY (task_id, user_name),
    KEY pawl_answer_user (tenant, user_name, answered_at, task_id)
) ENGINE=InnoDB ROW_FORMAT=DYNAMIC CHARSET=utf8mb4 /*!80017 COLLATE=utf8mb4_0900_bin */ /*M! COLLATE=utf8mb4_nopad_bin */;
INSERT IGNORE INTO pawl_answer (task_id, user_name, tenant, answered_at)
SELECT task_id, SUBSTR(list_name, 6), tenant, 0 FROM pawl_task_list WHERE list_name LIKE 'done:%';
DELETE FROM pawl_task_list WHERE tenant > '' AND list_name LIKE 'done:%';

-- This comes last, so that the version is recorded only when it is whole.
INSERT IGNORE INTO pawl_schema (version) VALUES (2);
