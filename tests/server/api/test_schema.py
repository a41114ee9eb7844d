"""Generated requests, valid and not, get the answers that the OpenAPI document promises."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]


@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
def test_the_api_keeps_to_its_document(api, mode):
    document = schemathesis.openapi.from_asgi("/api/openapi.json", api.app)
    operations = [result.ok() for result in document.get_all_operations()]
    assert len(operations) >= 5

    for operation in operations:
        # Without a token, every request to such a route gets the same refusal.
        examples = 1 if "security" in operation.definition.raw else 30

        @settings(max_examples=examples, suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy(generation_mode=mode))
        def keeps_to_it(case):
            case.call_and_validate(checks=CHECKS)

        keeps_to_it()
