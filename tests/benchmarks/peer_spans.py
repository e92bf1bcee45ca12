"""Encodes batches of spans as OTLP requests: a batch a line on stdin, its request a line in hex.

A peer's own Python runs this, since each has OpenTelemetry's messages and the project has not.
"""

import hashlib
import json
import sys
from datetime import datetime

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest


def encode(batch):
    request = ExportTraceServiceRequest()
    spans = request.resource_spans.add().scope_spans.add().spans
    for run_id, created_at, attributes in batch:
        ids = hashlib.sha256(run_id.encode()).digest()
        start = int(datetime.fromisoformat(created_at).timestamp()) * 10**9
        span = spans.add(
            name="answer",
            trace_id=ids[:16],
            span_id=ids[16:24],
            start_time_unix_nano=start,
            end_time_unix_nano=start + 10**9,
        )
        span.status.code = span.status.STATUS_CODE_OK
        for key, value in attributes.items():
            span.attributes.add(key=key).value.string_value = value
    return request.SerializeToString()


if __name__ == "__main__":
    for line in sys.stdin:
        print(encode(json.loads(line)).hex())
